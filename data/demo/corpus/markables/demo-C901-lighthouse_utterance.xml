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
<markable id="markable_14" span="word_207..word_213" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_70.png" participant="architect"/>
<markable id="markable_15" span="word_218..word_231" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C901-lighthouse_75.png" participant="builder"/>
<markable id="markable_16" span="word_232..word_249" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_76.png" participant="architect"/>
<markable id="markable_17" span="word_258..word_268" mmax_level="utterance" dialogueamr="question" imageview="images/demo-C901-lighthouse_85.png" participant="builder"/>
<markable id="markable_18" span="word_269..word_289" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_86.png" participant="architect"/>
<markable id="markable_19" span="word_305..word_315" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_102.png" participant="architect"/>
<markable id="markable_20" span="word_319..word_324" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C901-lighthouse_106.png" participant="builder"/>
<markable id="markable_21" span="word_325..word_338" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_107.png" participant="architect"/>
<markable id="markable_22" span="word_342..word_356" mmax_level="utterance" dialogueamr="command" imageview="images/demo-C901-lighthouse_111.png" participant="architect"/>
<markable id="markable_23" span="word_360..word_373" mmax_level="utterance" dialogueamr="assertion" imageview="images/demo-C901-lighthouse_115.png" participant="builder"/>
<markable id="markable_24" span="word_374..word_389" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C901-lighthouse_116.png" participant="architect"/>
<markable id="markable_25" span="word_390..word_396" mmax_level="utterance" dialogueamr="judgment" imageview="images/demo-C901-lighthouse_117.png" participant="builder"/>
<markable id="markable_26" span="word_397..word_405" mmax_level="utterance" dialogueamr="gratitude" imageview="images/demo-C901-lighthouse_118.png" participant="architect"/>
</markables>
