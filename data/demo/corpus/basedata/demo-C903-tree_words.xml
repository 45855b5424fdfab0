<?xml version="1.0" encoding="UTF-8"?>
<words>
<word id="word_0">morning</word>
<word id="word_1">!</word>
<word id="word_2">ready</word>
<word id="word_3">when</word>
<word id="word_4">you</word>
<word id="word_5">are</word>
<word id="word_6">morning</word>
<word id="word_7">.</word>
<word id="word_8">we</word>
<word id="word_9">are</word>
<word id="word_10">growing</word>
<word id="word_11">an</word>
<word id="word_12">apple</word>
<word id="word_13">tree</word>
<word id="word_14">the</word>
<word id="word_15">trunk</word>
<word id="word_16">is</word>
<word id="word_17">three</word>
<word id="word_18">orange</word>
<word id="word_19">blocks</word>
<word id="word_20">,</word>
<word id="word_21">straight</word>
<word id="word_22">up</word>
<word id="word_23">from</word>
<word id="word_24">the</word>
<word id="word_25">centre</word>
<word id="word_26" meta="True">added orange@0,0,0</word>
<word id="word_27" meta="True">added orange@0,1,0</word>
<word id="word_28" meta="True">added orange@0,2,0</word>
<word id="word_29">it</word>
<word id="word_30">looks</word>
<word id="word_31">like</word>
<word id="word_32">a</word>
<word id="word_33">carrot</word>
<word id="word_34">not</word>
<word id="word_35">for</word>
<word id="word_36">long</word>
<word id="word_37">.</word>
<word id="word_38">balance</word>
<word id="word_39">a</word>
<word id="word_40">green</word>
<word id="word_41">row</word>
<word id="word_42">of</word>
<word id="word_43">five</word>
<word id="word_44">on</word>
<word id="word_45">top</word>
<word id="word_46">of</word>
<word id="word_47">the</word>
<word id="word_48">carrot</word>
<word id="word_49" meta="True">added green@2,3,0</word>
<word id="word_50" meta="True">added green@1,3,0</word>
<word id="word_51" meta="True">added green@0,3,0</word>
<word id="word_52" meta="True">added green@-1,3,0</word>
<word id="word_53" meta="True">added green@-2,3,0</word>
<word id="word_54">another</word>
<word id="word_55">five</word>
<word id="word_56">on</word>
<word id="word_57">that</word>
<word id="word_58">row</word>
<word id="word_59">,</word>
<word id="word_60">then</word>
<word id="word_61">three</word>
<word id="word_62">,</word>
<word id="word_63">then</word>
<word id="word_64">one</word>
<word id="word_65" meta="True">added green@2,4,0</word>
<word id="word_66" meta="True">added green@1,4,0</word>
<word id="word_67" meta="True">added green@0,4,0</word>
<word id="word_68" meta="True">added green@-1,4,0</word>
<word id="word_69" meta="True">added green@-2,4,0</word>
<word id="word_70" meta="True">added green@1,5,0</word>
<word id="word_71" meta="True">added green@0,5,0</word>
<word id="word_72" meta="True">added green@-1,5,0</word>
<word id="word_73" meta="True">added green@0,6,0</word>
<word id="word_74">the</word>
<word id="word_75">leaves</word>
<word id="word_76">are</word>
<word id="word_77">awfully</word>
<word id="word_78">flat</word>
<word id="word_79">from</word>
<word id="word_80">the</word>
<word id="word_81">side</word>
<word id="word_82">true</word>
<word id="word_83">.</word>
<word id="word_84">stick</word>
<word id="word_85">a</word>
<word id="word_86">little</word>
<word id="word_87">plus</word>
<word id="word_88">sign</word>
<word id="word_89">of</word>
<word id="word_90">green</word>
<word id="word_91">on</word>
<word id="word_92">the</word>
<word id="word_93">front</word>
<word id="word_94">of</word>
<word id="word_95">them</word>
<word id="word_96">,</word>
<word id="word_97">and</word>
<word id="word_98">one</word>
<word id="word_99">on</word>
<word id="word_100">the</word>
<word id="word_101">back</word>
<word id="word_102" meta="True">added green@0,3,1</word>
<word id="word_103" meta="True">added green@1,4,1</word>
<word id="word_104" meta="True">added green@0,4,1</word>
<word id="word_105" meta="True">added green@-1,4,1</word>
<word id="word_106" meta="True">added green@0,5,1</word>
<word id="word_107" meta="True">added green@0,3,-1</word>
<word id="word_108" meta="True">added green@1,4,-1</word>
<word id="word_109" meta="True">added green@0,4,-1</word>
<word id="word_110" meta="True">added green@-1,4,-1</word>
<word id="word_111" meta="True">added green@0,5,-1</word>
<word id="word_112">now</word>
<word id="word_113">fruit</word>
<word id="word_114">.</word>
<word id="word_115">hang</word>
<word id="word_116">a</word>
<word id="word_117">red</word>
<word id="word_118">block</word>
<word id="word_119">under</word>
<word id="word_120">the</word>
<word id="word_121">left</word>
<word id="word_122">end</word>
<word id="word_123">of</word>
<word id="word_124">the</word>
<word id="word_125">bottom</word>
<word id="word_126">row</word>
<word id="word_127">and</word>
<word id="word_128">a</word>
<word id="word_129">yellow</word>
<word id="word_130">one</word>
<word id="word_131">under</word>
<word id="word_132">the</word>
<word id="word_133">right</word>
<word id="word_134">end</word>
<word id="word_135" meta="True">added red@2,2,0</word>
<word id="word_136" meta="True">added yellow@-2,2,0</word>
<word id="word_137">the</word>
<word id="word_138">red</word>
<word id="word_139">and</word>
<word id="word_140">yellow</word>
<word id="word_141">apples</word>
<word id="word_142">are</word>
<word id="word_143">up</word>
<word id="word_144">great</word>
<word id="word_145">,</word>
<word id="word_146">now</word>
<word id="word_147">drop</word>
<word id="word_148">it</word>
<word id="word_149">on</word>
<word id="word_150">the</word>
<word id="word_151">ground</word>
<word id="word_152">which</word>
<word id="word_153">?</word>
<word id="word_154">the</word>
<word id="word_155">ripe</word>
<word id="word_156">one</word>
<word id="word_157">or</word>
<word id="word_158">the</word>
<word id="word_159">yellow</word>
<word id="word_160">one</word>
<word id="word_161">?</word>
<word id="word_162">sorry</word>
<word id="word_163">,</word>
<word id="word_164">that</word>
<word id="word_165">was</word>
<word id="word_166">vague</word>
<word id="word_167">.</word>
<word id="word_168">the</word>
<word id="word_169">yellow</word>
<word id="word_170">one</word>
<word id="word_171">,</word>
<word id="word_172">it</word>
<word id="word_173">is</word>
<word id="word_174">a</word>
<word id="word_175">windfall</word>
<word id="word_176" meta="True">removed yellow@-2,2,0</word>
<word id="word_177" meta="True">added yellow@-2,0,0</word>
<word id="word_178">thud</word>
<word id="word_179">.</word>
<word id="word_180">does</word>
<word id="word_181">the</word>
<word id="word_182">windfall</word>
<word id="word_183">stay</word>
<word id="word_184">there</word>
<word id="word_185">?</word>
<word id="word_186">yes</word>
<word id="word_187">.</word>
<word id="word_188">two</word>
<word id="word_189">more</word>
<word id="word_190">red</word>
<word id="word_191">apples</word>
<word id="word_192">sit</word>
<word id="word_193">on</word>
<word id="word_194">the</word>
<word id="word_195">arms</word>
<word id="word_196">of</word>
<word id="word_197">the</word>
<word id="word_198">plus</word>
<word id="word_199">sign</word>
<word id="word_200" meta="True">added red@1,5,-1</word>
<word id="word_201" meta="True">added red@-1,5,-1</word>
<word id="word_202">those</word>
<word id="word_203">look</word>
<word id="word_204">like</word>
<word id="word_205">eyes</word>
<word id="word_206">.</word>
<word id="word_207">the</word>
<word id="word_208">tree</word>
<word id="word_209">is</word>
<word id="word_210">watching</word>
<word id="word_211">me</word>
<word id="word_212">it</word>
<word id="word_213">is</word>
<word id="word_214">guarding</word>
<word id="word_215">the</word>
<word id="word_216">red</word>
<word id="word_217">apples</word>
<word id="word_218">.</word>
<word id="word_219">finish</word>
<word id="word_220">with</word>
<word id="word_221">a</word>
<word id="word_222">bluebird</word>
<word id="word_223">on</word>
<word id="word_224">the</word>
<word id="word_225">highest</word>
<word id="word_226">leaf</word>
<word id="word_227" meta="True">added blue@0,7,0</word>
<word id="word_228">the</word>
<word id="word_229">bird</word>
<word id="word_230">has</word>
<word id="word_231">landed</word>
<word id="word_232">perfect</word>
<word id="word_233">,</word>
<word id="word_234">thank</word>
<word id="word_235">you</word>
</words>
