<?xml version="1.0" encoding="UTF-8"?>
<markables xmlns="www.eml.org/NameSpaces/utterance">
<markable id="markable_0" span="word_0..word_3" mmax_level="utterance" dialogueamr="greeting" imageview="images/demo-C906-rocket_0.png" participant="builder"/>
<markable id="markable_1" span="word_4..word_13" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C906-rocket_1.png" participant="architect"/>
<markable id="markable_2" span="word_14..word_31" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C906-rocket_2.png" participant="architect"/>
<markable id="markable_3" span="word_34..word_41" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C906-rocket_5.png" participant="builder"/>
<markable id="markable_4" span="word_42..word_56" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C906-rocket_6.png" participant="architect"/>
<markable id="markable_5" span="word_69..word_74" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C906-rocket_19.png" participant="builder"/>
<markable id="markable_6" span="word_75..word_90" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C906-rocket_20.png" participant="architect"/>
<markable id="markable_7" span="word_93..word_109" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C906-rocket_23.png" participant="architect"/>
<markable id="markable_8" span="word_115..word_122" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C906-rocket_29.png" participant="builder"/>
<markable id="markable_9" span="word_123..word_143" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C906-rocket_30.png" participant="architect"/>
<markable id="markable_10" span="word_148..word_157" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C906-rocket_35.png" participant="builder"/>
<markable id="markable_11" span="word_158..word_171" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C906-rocket_36.png" participant="architect"/>
<markable id="markable_12" span="word_176..word_187" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C906-rocket_41.png" participant="builder"/>
<markable id="markable_13" span="word_188..word_195" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C906-rocket_42.png" participant="architect"/>
<markable id="markable_14" span="word_198..word_210" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C906-rocket_45.png" participant="builder"/>
<markable id="markable_15" span="word_211..word_219" mmax_level="utterance" dialogueamr="request" imageview="images/demo-C906-rocket_46.png" participant="architect"/>
<markable id="markable_16" span="word_220..word_231" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C906-rocket_47.png" participant="builder"/>
<markable id="markable_17" span="word_232..word_242" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C906-rocket_48.png" participant="architect"/>
<markable id="markable_18" span="word_243..word_249" mmax_level="utterance" dialogueamr="gratitude" imageview="images/demo-C906-rocket_49.png" participant="builder"/>
</markables>
