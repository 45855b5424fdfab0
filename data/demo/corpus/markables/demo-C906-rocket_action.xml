<?xml version="1.0" encoding="UTF-8"?>
<markables xmlns="www.eml.org/NameSpaces/action">
<markable id="markable_0" span="word_32" mmax_level="action" imageview="images/demo-C906-rocket_3.png"/>
<markable id="markable_1" span="word_33" mmax_level="action" imageview="images/demo-C906-rocket_4.png"/>
<markable id="markable_2" span="word_57" mmax_level="action" imageview="images/demo-C906-rocket_7.png"/>
<markable id="markable_3" span="word_58" mmax_level="action" imageview="images/demo-C906-rocket_8.png"/>
<markable id="markable_4" span="word_59" mmax_level="action" imageview="images/demo-C906-rocket_9.png"/>
<markable id="markable_5" span="word_60" mmax_level="action" imageview="images/demo-C906-rocket_10.png"/>
<markable id="markable_6" span="word_61" mmax_level="action" imageview="images/demo-C906-rocket_11.png"/>
<markable id="markable_7" span="word_62" mmax_level="action" imageview="images/demo-C906-rocket_12.png"/>
<markable id="markable_8" span="word_63" mmax_level="action" imageview="images/demo-C906-rocket_13.png"/>
<markable id="markable_9" span="word_64" mmax_level="action" imageview="images/demo-C906-rocket_14.png"/>
<markable id="markable_10" span="word_65" mmax_level="action" imageview="images/demo-C906-rocket_15.png"/>
<markable id="markable_11" span="word_66" mmax_level="action" imageview="images/demo-C906-rocket_16.png"/>
<markable id="markable_12" span="word_67" mmax_level="action" imageview="images/demo-C906-rocket_17.png"/>
<markable id="markable_13" span="word_68" mmax_level="action" imageview="images/demo-C906-rocket_18.png"/>
<markable id="markable_14" span="word_91" mmax_level="action" imageview="images/demo-C906-rocket_21.png"/>
<markable id="markable_15" span="word_92" mmax_level="action" imageview="images/demo-C906-rocket_22.png"/>
<markable id="markable_16" span="word_110" mmax_level="action" imageview="images/demo-C906-rocket_24.png"/>
<markable id="markable_17" span="word_111" mmax_level="action" imageview="images/demo-C906-rocket_25.png"/>
<markable id="markable_18" span="word_112" mmax_level="action" imageview="images/demo-C906-rocket_26.png"/>
<markable id="markable_19" span="word_113" mmax_level="action" imageview="images/demo-C906-rocket_27.png"/>
<markable id="markable_20" span="word_114" mmax_level="action" imageview="images/demo-C906-rocket_28.png"/>
<markable id="markable_21" span="word_144" mmax_level="action" imageview="images/demo-C906-rocket_31.png"/>
<markable id="markable_22" span="word_145" mmax_level="action" imageview="images/demo-C906-rocket_32.png"/>
<markable id="markable_23" span="word_146" mmax_level="action" imageview="images/demo-C906-rocket_33.png"/>
<markable id="markable_24" span="word_147" mmax_level="action" imageview="images/demo-C906-rocket_34.png"/>
<markable id="markable_25" span="word_172" mmax_level="action" imageview="images/demo-C906-rocket_37.png"/>
<markable id="markable_26" span="word_173" mmax_level="action" imageview="images/demo-C906-rocket_38.png"/>
<markable id="markable_27" span="word_174" mmax_level="action" imageview="images/demo-C906-rocket_39.png"/>
<markable id="markable_28" span="word_175" mmax_level="action" imageview="images/demo-C906-rocket_40.png"/>
<markable id="markable_29" span="word_196" mmax_level="action" imageview="images/demo-C906-rocket_43.png"/>
<markable id="markable_30" span="word_197" mmax_level="action" imageview="images/demo-C906-rocket_44.png"/>
</markables>
