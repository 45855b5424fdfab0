<?xml version="1.0" encoding="UTF-8"?>
<markables xmlns="www.eml.org/NameSpaces/action">
<markable id="markable_0" span="word_26" mmax_level="action" imageview="images/demo-C903-tree_3.png"/>
<markable id="markable_1" span="word_27" mmax_level="action" imageview="images/demo-C903-tree_4.png"/>
<markable id="markable_2" span="word_28" mmax_level="action" imageview="images/demo-C903-tree_5.png"/>
<markable id="markable_3" span="word_49" mmax_level="action" imageview="images/demo-C903-tree_8.png"/>
<markable id="markable_4" span="word_50" mmax_level="action" imageview="images/demo-C903-tree_9.png"/>
<markable id="markable_5" span="word_51" mmax_level="action" imageview="images/demo-C903-tree_10.png"/>
<markable id="markable_6" span="word_52" mmax_level="action" imageview="images/demo-C903-tree_11.png"/>
<markable id="markable_7" span="word_53" mmax_level="action" imageview="images/demo-C903-tree_12.png"/>
<markable id="markable_8" span="word_65" mmax_level="action" imageview="images/demo-C903-tree_14.png"/>
<markable id="markable_9" span="word_66" mmax_level="action" imageview="images/demo-C903-tree_15.png"/>
<markable id="markable_10" span="word_67" mmax_level="action" imageview="images/demo-C903-tree_16.png"/>
<markable id="markable_11" span="word_68" mmax_level="action" imageview="images/demo-C903-tree_17.png"/>
<markable id="markable_12" span="word_69" mmax_level="action" imageview="images/demo-C903-tree_18.png"/>
<markable id="markable_13" span="word_70" mmax_level="action" imageview="images/demo-C903-tree_19.png"/>
<markable id="markable_14" span="word_71" mmax_level="action" imageview="images/demo-C903-tree_20.png"/>
<markable id="markable_15" span="word_72" mmax_level="action" imageview="images/demo-C903-tree_21.png"/>
<markable id="markable_16" span="word_73" mmax_level="action" imageview="images/demo-C903-tree_22.png"/>
<markable id="markable_17" span="word_102" mmax_level="action" imageview="images/demo-C903-tree_25.png"/>
<markable id="markable_18" span="word_103" mmax_level="action" imageview="images/demo-C903-tree_26.png"/>
<markable id="markable_19" span="word_104" mmax_level="action" imageview="images/demo-C903-tree_27.png"/>
<markable id="markable_20" span="word_105" mmax_level="action" imageview="images/demo-C903-tree_28.png"/>
<markable id="markable_21" span="word_106" mmax_level="action" imageview="images/demo-C903-tree_29.png"/>
<markable id="markable_22" span="word_107" mmax_level="action" imageview="images/demo-C903-tree_30.png"/>
<markable id="markable_23" span="word_108" mmax_level="action" imageview="images/demo-C903-tree_31.png"/>
<markable id="markable_24" span="word_109" mmax_level="action" imageview="images/demo-C903-tree_32.png"/>
<markable id="markable_25" span="word_110" mmax_level="action" imageview="images/demo-C903-tree_33.png"/>
<markable id="markable_26" span="word_111" mmax_level="action" imageview="images/demo-C903-tree_34.png"/>
<markable id="markable_27" span="word_135" mmax_level="action" imageview="images/demo-C903-tree_36.png"/>
<markable id="markable_28" span="word_136" mmax_level="action" imageview="images/demo-C903-tree_37.png"/>
<markable id="markable_29" span="word_176" mmax_level="action" imageview="images/demo-C903-tree_42.png"/>
<markable id="markable_30" span="word_177" mmax_level="action" imageview="images/demo-C903-tree_43.png"/>
<markable id="markable_31" span="word_200" mmax_level="action" imageview="images/demo-C903-tree_46.png"/>
<markable id="markable_32" span="word_201" mmax_level="action" imageview="images/demo-C903-tree_47.png"/>
<markable id="markable_33" span="word_227" mmax_level="action" imageview="images/demo-C903-tree_50.png"/>
</markables>
