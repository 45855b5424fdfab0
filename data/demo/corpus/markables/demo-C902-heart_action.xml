<?xml version="1.0" encoding="UTF-8"?>
<markables xmlns="www.eml.org/NameSpaces/action">
<markable id="markable_0" span="word_31" mmax_level="action" imageview="images/demo-C902-heart_3.png"/>
<markable id="markable_1" span="word_47" mmax_level="action" imageview="images/demo-C902-heart_5.png"/>
<markable id="markable_2" span="word_48" mmax_level="action" imageview="images/demo-C902-heart_6.png"/>
<markable id="markable_3" span="word_49" mmax_level="action" imageview="images/demo-C902-heart_7.png"/>
<markable id="markable_4" span="word_50" mmax_level="action" imageview="images/demo-C902-heart_8.png"/>
<markable id="markable_5" span="word_76" mmax_level="action" imageview="images/demo-C902-heart_11.png"/>
<markable id="markable_6" span="word_77" mmax_level="action" imageview="images/demo-C902-heart_12.png"/>
<markable id="markable_7" span="word_78" mmax_level="action" imageview="images/demo-C902-heart_13.png"/>
<markable id="markable_8" span="word_79" mmax_level="action" imageview="images/demo-C902-heart_14.png"/>
<markable id="markable_9" span="word_80" mmax_level="action" imageview="images/demo-C902-heart_15.png"/>
<markable id="markable_10" span="word_112" mmax_level="action" imageview="images/demo-C902-heart_19.png"/>
<markable id="markable_11" span="word_123" mmax_level="action" imageview="images/demo-C902-heart_22.png"/>
<markable id="markable_12" span="word_140" mmax_level="action" imageview="images/demo-C902-heart_24.png"/>
<markable id="markable_13" span="word_141" mmax_level="action" imageview="images/demo-C902-heart_25.png"/>
<markable id="markable_14" span="word_142" mmax_level="action" imageview="images/demo-C902-heart_26.png"/>
<markable id="markable_15" span="word_143" mmax_level="action" imageview="images/demo-C902-heart_27.png"/>
<markable id="markable_16" span="word_144" mmax_level="action" imageview="images/demo-C902-heart_28.png"/>
<markable id="markable_17" span="word_145" mmax_level="action" imageview="images/demo-C902-heart_29.png"/>
<markable id="markable_18" span="word_146" mmax_level="action" imageview="images/demo-C902-heart_30.png"/>
<markable id="markable_19" span="word_174" mmax_level="action" imageview="images/demo-C902-heart_33.png"/>
<markable id="markable_20" span="word_175" mmax_level="action" imageview="images/demo-C902-heart_34.png"/>
<markable id="markable_21" span="word_176" mmax_level="action" imageview="images/demo-C902-heart_35.png"/>
<markable id="markable_22" span="word_177" mmax_level="action" imageview="images/demo-C902-heart_36.png"/>
<markable id="markable_23" span="word_178" mmax_level="action" imageview="images/demo-C902-heart_37.png"/>
<markable id="markable_24" span="word_179" mmax_level="action" imageview="images/demo-C902-heart_38.png"/>
<markable id="markable_25" span="word_192" mmax_level="action" imageview="images/demo-C902-heart_40.png"/>
<markable id="markable_26" span="word_193" mmax_level="action" imageview="images/demo-C902-heart_41.png"/>
<markable id="markable_27" span="word_224" mmax_level="action" imageview="images/demo-C902-heart_44.png"/>
<markable id="markable_28" span="word_225" mmax_level="action" imageview="images/demo-C902-heart_45.png"/>
<markable id="markable_29" span="word_226" mmax_level="action" imageview="images/demo-C902-heart_46.png"/>
<markable id="markable_30" span="word_227" mmax_level="action" imageview="images/demo-C902-heart_47.png"/>
</markables>
