<?xml version="1.0" encoding="UTF-8"?>
<markables xmlns="www.eml.org/NameSpaces/utterance">
<markable id="markable_0" span="word_0..word_8" mmax_level="utterance" dialogueamr="greeting" imageview="images/demo-C901-lighthouse_0.png" participant="builder"/>
<markable id="markable_1" span="word_9..word_19" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C901-lighthouse_1.png" participant="architect"/>
<markable id="markable_2" span="word_20..word_37" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_2.png" participant="architect"/>
<markable id="markable_3" span="word_54..word_58" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C901-lighthouse_19.png" participant="builder"/>
<markable id="markable_4" span="word_59..word_72" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_20.png" participant="architect"/>
<markable id="markable_5" span="word_77..word_87" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_25.png" participant="architect"/>
<markable id="markable_6" span="word_96..word_102" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C901-lighthouse_34.png" participant="builder"/>
<markable id="markable_7" span="word_103..word_112" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_35.png" participant="architect"/>
<markable id="markable_8" span="word_121..word_126" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C901-lighthouse_44.png" participant="builder"/>
<markable id="markable_9" span="word_127..word_143" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_45.png" participant="architect"/>
<markable id="markable_10" span="word_144..word_150" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C901-lighthouse_46.png" participant="builder"/>
<markable id="markable_11" span="word_151..word_161" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C901-lighthouse_47.png" participant="architect"/>
<markable id="markable_12" span="word_174..word_186" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C901-lighthouse_60.png" participant="builder"/>
<markable id="markable_13" span="word_187..word_198" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_61.png" participant="architect"/>
<markable id="markable_14" span="word_211..word_217" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_74.png" participant="architect"/>
<markable id="markable_15" span="word_222..word_235" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C901-lighthouse_79.png" participant="builder"/>
<markable id="markable_16" span="word_236..word_257" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_80.png" participant="architect"/>
<markable id="markable_17" span="word_264..word_274" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C901-lighthouse_87.png" participant="builder"/>
<markable id="markable_18" span="word_275..word_295" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_88.png" participant="architect"/>
<markable id="markable_19" span="word_311..word_321" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_104.png" participant="architect"/>
<markable id="markable_20" span="word_325..word_330" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C901-lighthouse_108.png" participant="builder"/>
<markable id="markable_21" span="word_331..word_344" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_109.png" participant="architect"/>
<markable id="markable_22" span="word_348..word_362" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_113.png" participant="architect"/>
<markable id="markable_23" span="word_366..word_379" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C901-lighthouse_117.png" participant="builder"/>
<markable id="markable_24" span="word_380..word_395" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C901-lighthouse_118.png" participant="architect"/>
<markable id="markable_25" span="word_396..word_402" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C901-lighthouse_119.png" participant="builder"/>
<markable id="markable_26" span="word_403..word_411" mmax_level="utterance" dialogueamr="gratitude" imageview="images/demo-C901-lighthouse_120.png" participant="architect"/>
</markables>
