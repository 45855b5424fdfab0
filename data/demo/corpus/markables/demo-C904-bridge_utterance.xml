<?xml version="1.0" encoding="UTF-8"?>
<markables xmlns="www.eml.org/NameSpaces/utterance">
<markable id="markable_0" span="word_0..word_6" mmax_level="utterance" dialogueamr="greeting" imageview="images/demo-C904-bridge_0.png" participant="architect"/>
<markable id="markable_1" span="word_7" mmax_level="utterance" dialogueamr="accept_reject" imageview="images/demo-C904-bridge_1.png" participant="builder"/>
<markable id="markable_2" span="word_8..word_21" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C904-bridge_2.png" participant="architect"/>
<markable id="markable_3" span="word_37..word_45" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C904-bridge_18.png" participant="builder"/>
<markable id="markable_4" span="word_46..word_60" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C904-bridge_19.png" participant="architect"/>
<markable id="markable_5" span="word_65..word_77" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C904-bridge_24.png" participant="architect"/>
<markable id="markable_6" span="word_83..word_91" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C904-bridge_30.png" participant="builder"/>
<markable id="markable_7" span="word_92..word_106" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C904-bridge_31.png" participant="architect"/>
<markable id="markable_8" span="word_110..word_112" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C904-bridge_35.png" participant="builder"/>
<markable id="markable_9" span="word_113..word_126" mmax_level="utterance" dialogueamr="mistake" imageview="images/demo-C904-bridge_36.png" participant="architect"/>
<markable id="markable_10" span="word_127..word_139" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C904-bridge_37.png" participant="builder"/>
<markable id="markable_11" span="word_140..word_159" mmax_level="utterance" dialogueamr="regret" imageview="images/demo-C904-bridge_38.png" participant="architect"/>
<markable id="markable_12" span="word_166..word_175" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C904-bridge_45.png" participant="builder"/>
<markable id="markable_13" span="word_176..word_188" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C904-bridge_46.png" participant="architect"/>
<markable id="markable_14" span="word_192..word_199" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C904-bridge_50.png" participant="builder"/>
<markable id="markable_15" span="word_200..word_215" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C904-bridge_51.png" participant="architect"/>
<markable id="markable_16" span="word_222..word_233" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C904-bridge_58.png" participant="architect"/>
<markable id="markable_17" span="word_237..word_245" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C904-bridge_62.png" participant="builder"/>
<markable id="markable_18" span="word_246..word_259" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C904-bridge_63.png" participant="architect"/>
<markable id="markable_19" span="word_260..word_268" mmax_level="utterance" dialogueamr="gratitude" imageview="images/demo-C904-bridge_64.png" participant="builder"/>
</markables>
