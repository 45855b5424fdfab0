<?xml version="1.0" encoding="UTF-8"?>
<markables xmlns="www.eml.org/NameSpaces/utterance">
<markable id="markable_0" span="word_0..word_5" mmax_level="utterance" dialogueamr="greeting" imageview="images/demo-C903-tree_0.png" participant="builder"/>
<markable id="markable_1" span="word_6..word_13" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C903-tree_1.png" participant="architect"/>
<markable id="markable_2" span="word_14..word_25" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C903-tree_2.png" participant="architect"/>
<markable id="markable_3" span="word_29..word_33" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C903-tree_6.png" participant="builder"/>
<markable id="markable_4" span="word_34..word_48" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C903-tree_7.png" participant="architect"/>
<markable id="markable_5" span="word_54..word_64" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C903-tree_13.png" participant="architect"/>
<markable id="markable_6" span="word_74..word_81" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C903-tree_23.png" participant="builder"/>
<markable id="markable_7" span="word_82..word_101" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C903-tree_24.png" participant="architect"/>
<markable id="markable_8" span="word_112..word_134" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C903-tree_35.png" participant="architect"/>
<markable id="markable_9" span="word_137..word_143" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C903-tree_38.png" participant="builder"/>
<markable id="markable_10" span="word_144..word_151" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C903-tree_39.png" participant="architect"/>
<markable id="markable_11" span="word_152..word_161" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C903-tree_40.png" participant="builder"/>
<markable id="markable_12" span="word_162..word_175" mmax_level="utterance" dialogueamr="regret" imageview="images/demo-C903-tree_41.png" participant="architect"/>
<markable id="markable_13" span="word_178..word_185" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C903-tree_44.png" participant="builder"/>
<markable id="markable_14" span="word_186..word_199" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C903-tree_45.png" participant="architect"/>
<markable id="markable_15" span="word_202..word_211" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C903-tree_48.png" participant="builder"/>
<markable id="markable_16" span="word_212..word_226" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C903-tree_49.png" participant="architect"/>
<markable id="markable_17" span="word_228..word_231" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C903-tree_51.png" participant="builder"/>
<markable id="markable_18" span="word_232..word_235" mmax_level="utterance" dialogueamr="gratitude" imageview="images/demo-C903-tree_52.png" participant="architect"/>
</markables>
