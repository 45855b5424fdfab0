<?xml version="1.0" encoding="UTF-8"?>
<markables xmlns="www.eml.org/NameSpaces/utterance">
<markable id="markable_0" span="word_0..word_8" mmax_level="utterance" dialogueamr="greeting" imageview="images/demo-C902-heart_0.png" participant="architect"/>
<markable id="markable_1" span="word_9..word_16" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C902-heart_1.png" participant="builder"/>
<markable id="markable_2" span="word_17..word_30" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C902-heart_2.png" participant="architect"/>
<markable id="markable_3" span="word_32..word_46" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C902-heart_4.png" participant="architect"/>
<markable id="markable_4" span="word_51..word_57" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C902-heart_9.png" participant="builder"/>
<markable id="markable_5" span="word_58..word_75" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C902-heart_10.png" participant="architect"/>
<markable id="markable_6" span="word_81..word_86" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C902-heart_16.png" participant="builder"/>
<markable id="markable_7" span="word_87..word_98" mmax_level="utterance" dialogueamr="mistake" imageview="images/demo-C902-heart_17.png" participant="architect"/>
<markable id="markable_8" span="word_99..word_111" mmax_level="utterance" dialogueamr="regret" imageview="images/demo-C902-heart_18.png" participant="builder"/>
<markable id="markable_9" span="word_113..word_120" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C902-heart_20.png" participant="builder"/>
<markable id="markable_10" span="word_121..word_122" mmax_level="utterance" dialogueamr="accept_reject" imageview="images/demo-C902-heart_21.png" participant="architect"/>
<markable id="markable_11" span="word_124..word_139" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C902-heart_23.png" participant="architect"/>
<markable id="markable_12" span="word_147..word_153" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C902-heart_31.png" participant="builder"/>
<markable id="markable_13" span="word_154..word_173" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C902-heart_32.png" participant="architect"/>
<markable id="markable_14" span="word_180..word_191" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C902-heart_39.png" participant="architect"/>
<markable id="markable_15" span="word_194..word_202" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C902-heart_42.png" participant="builder"/>
<markable id="markable_16" span="word_203..word_223" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C902-heart_43.png" participant="architect"/>
<markable id="markable_17" span="word_228..word_239" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C902-heart_48.png" participant="builder"/>
<markable id="markable_18" span="word_240..word_249" mmax_level="utterance" dialogueamr="gratitude" imageview="images/demo-C902-heart_49.png" participant="architect"/>
</markables>
