<?xml version="1.0" encoding="UTF-8"?>
<markables xmlns="www.eml.org/NameSpaces/utterance">
<markable id="markable_0" span="word_0..word_13" mmax_level="utterance" dialogueamr="greeting" imageview="images/demo-C905-duck_0.png" participant="architect"/>
<markable id="markable_1" span="word_14..word_16" mmax_level="utterance" dialogueamr="accept_reject" imageview="images/demo-C905-duck_1.png" participant="builder"/>
<markable id="markable_2" span="word_17..word_29" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C905-duck_2.png" participant="architect"/>
<markable id="markable_3" span="word_36..word_43" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C905-duck_9.png" participant="builder"/>
<markable id="markable_4" span="word_44..word_58" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C905-duck_10.png" participant="architect"/>
<markable id="markable_5" span="word_69..word_74" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C905-duck_21.png" participant="builder"/>
<markable id="markable_6" span="word_75..word_90" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C905-duck_22.png" participant="architect"/>
<markable id="markable_7" span="word_93..word_105" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C905-duck_25.png" participant="architect"/>
<markable id="markable_8" span="word_114..word_124" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C905-duck_34.png" participant="builder"/>
<markable id="markable_9" span="word_125..word_140" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C905-duck_35.png" participant="architect"/>
<markable id="markable_10" span="word_143..word_146" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C905-duck_38.png" participant="builder"/>
<markable id="markable_11" span="word_147..word_162" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C905-duck_39.png" participant="architect"/>
<markable id="markable_12" span="word_165..word_178" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C905-duck_42.png" participant="builder"/>
<markable id="markable_13" span="word_179..word_183" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C905-duck_43.png" participant="builder"/>
<markable id="markable_14" span="word_184..word_204" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C905-duck_44.png" participant="architect"/>
<markable id="markable_15" span="word_207..word_218" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C905-duck_47.png" participant="builder"/>
<markable id="markable_16" span="word_219..word_235" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C905-duck_48.png" participant="architect"/>
<markable id="markable_17" span="word_243..word_252" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C905-duck_56.png" participant="builder"/>
<markable id="markable_18" span="word_253..word_259" mmax_level="utterance" dialogueamr="gratitude" imageview="images/demo-C905-duck_57.png" participant="architect"/>
</markables>
