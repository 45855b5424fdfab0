<?xml version="1.0" encoding="UTF-8"?>
<words>
<word id="word_0">hey</word>
<word id="word_1">.</word>
<word id="word_2">I</word>
<word id="word_3">will</word>
<word id="word_4">not</word>
<word id="word_5">say</word>
<word id="word_6">what</word>
<word id="word_7">this</word>
<word id="word_8">is</word>
<word id="word_9">,</word>
<word id="word_10">you</word>
<word id="word_11">have</word>
<word id="word_12">to</word>
<word id="word_13">guess</word>
<word id="word_14">ooh</word>
<word id="word_15">,</word>
<word id="word_16">deal</word>
<word id="word_17">make</word>
<word id="word_18">a</word>
<word id="word_19">yellow</word>
<word id="word_20">rectangle</word>
<word id="word_21">on</word>
<word id="word_22">the</word>
<word id="word_23">ground</word>
<word id="word_24">,</word>
<word id="word_25">three</word>
<word id="word_26">across</word>
<word id="word_27">and</word>
<word id="word_28">two</word>
<word id="word_29">deep</word>
<word id="word_30" meta="True">added yellow@1,0,1</word>
<word id="word_31" meta="True">added yellow@0,0,1</word>
<word id="word_32" meta="True">added yellow@-1,0,1</word>
<word id="word_33" meta="True">added yellow@1,0,0</word>
<word id="word_34" meta="True">added yellow@0,0,0</word>
<word id="word_35" meta="True">added yellow@-1,0,0</word>
<word id="word_36">is</word>
<word id="word_37">the</word>
<word id="word_38">rectangle</word>
<word id="word_39">a</word>
<word id="word_40">pat</word>
<word id="word_41">of</word>
<word id="word_42">butter</word>
<word id="word_43">?</word>
<word id="word_44">no</word>
<word id="word_45">.</word>
<word id="word_46">put</word>
<word id="word_47">a</word>
<word id="word_48">second</word>
<word id="word_49">layer</word>
<word id="word_50">on</word>
<word id="word_51">the</word>
<word id="word_52">butter</word>
<word id="word_53">,</word>
<word id="word_54">one</word>
<word id="word_55">longer</word>
<word id="word_56">at</word>
<word id="word_57">each</word>
<word id="word_58">end</word>
<word id="word_59" meta="True">added yellow@2,1,1</word>
<word id="word_60" meta="True">added yellow@1,1,1</word>
<word id="word_61" meta="True">added yellow@0,1,1</word>
<word id="word_62" meta="True">added yellow@-1,1,1</word>
<word id="word_63" meta="True">added yellow@-2,1,1</word>
<word id="word_64" meta="True">added yellow@2,1,0</word>
<word id="word_65" meta="True">added yellow@1,1,0</word>
<word id="word_66" meta="True">added yellow@0,1,0</word>
<word id="word_67" meta="True">added yellow@-1,1,0</word>
<word id="word_68" meta="True">added yellow@-2,1,0</word>
<word id="word_69">now</word>
<word id="word_70">my</word>
<word id="word_71">butter</word>
<word id="word_72">is</word>
<word id="word_73">a</word>
<word id="word_74">boat</word>
<word id="word_75">warmer</word>
<word id="word_76">,</word>
<word id="word_77">it</word>
<word id="word_78">does</word>
<word id="word_79">float</word>
<word id="word_80">.</word>
<word id="word_81">add</word>
<word id="word_82">two</word>
<word id="word_83">yellows</word>
<word id="word_84">on</word>
<word id="word_85">the</word>
<word id="word_86">right</word>
<word id="word_87">end</word>
<word id="word_88">of</word>
<word id="word_89">the</word>
<word id="word_90">boat</word>
<word id="word_91" meta="True">added yellow@-2,2,1</word>
<word id="word_92" meta="True">added yellow@-2,2,0</word>
<word id="word_93">at</word>
<word id="word_94">the</word>
<word id="word_95">other</word>
<word id="word_96">end</word>
<word id="word_97">,</word>
<word id="word_98">stack</word>
<word id="word_99">a</word>
<word id="word_100">two</word>
<word id="word_101">by</word>
<word id="word_102">two</word>
<word id="word_103">by</word>
<word id="word_104">two</word>
<word id="word_105">cube</word>
<word id="word_106" meta="True">added yellow@2,2,1</word>
<word id="word_107" meta="True">added yellow@1,2,1</word>
<word id="word_108" meta="True">added yellow@2,3,1</word>
<word id="word_109" meta="True">added yellow@1,3,1</word>
<word id="word_110" meta="True">added yellow@2,2,0</word>
<word id="word_111" meta="True">added yellow@1,2,0</word>
<word id="word_112" meta="True">added yellow@1,3,0</word>
<word id="word_113" meta="True">added yellow@2,3,0</word>
<word id="word_114">a</word>
<word id="word_115">boat</word>
<word id="word_116">with</word>
<word id="word_117">a</word>
<word id="word_118">cabin</word>
<word id="word_119">.</word>
<word id="word_120">is</word>
<word id="word_121">the</word>
<word id="word_122">tugboat</word>
<word id="word_123">finished</word>
<word id="word_124">?</word>
<word id="word_125">not</word>
<word id="word_126">a</word>
<word id="word_127">tugboat</word>
<word id="word_128">!</word>
<word id="word_129">swap</word>
<word id="word_130">the</word>
<word id="word_131">top</word>
<word id="word_132">left</word>
<word id="word_133">corner</word>
<word id="word_134">of</word>
<word id="word_135">the</word>
<word id="word_136">cabin</word>
<word id="word_137">for</word>
<word id="word_138">a</word>
<word id="word_139">blue</word>
<word id="word_140">block</word>
<word id="word_141" meta="True">removed yellow@2,3,0</word>
<word id="word_142" meta="True">added blue@2,3,0</word>
<word id="word_143">the</word>
<word id="word_144">porthole</word>
<word id="word_145">is</word>
<word id="word_146">in</word>
<word id="word_147">now</word>
<word id="word_148">two</word>
<word id="word_149">orange</word>
<word id="word_150">blocks</word>
<word id="word_151">sticking</word>
<word id="word_152">out</word>
<word id="word_153">of</word>
<word id="word_154">the</word>
<word id="word_155">cabin</word>
<word id="word_156">,</word>
<word id="word_157">below</word>
<word id="word_158">and</word>
<word id="word_159">left</word>
<word id="word_160">of</word>
<word id="word_161">the</word>
<word id="word_162">porthole</word>
<word id="word_163" meta="True">added orange@3,2,1</word>
<word id="word_164" meta="True">added orange@3,2,0</word>
<word id="word_165">hang</word>
<word id="word_166">on</word>
<word id="word_167">.</word>
<word id="word_168">that</word>
<word id="word_169">is</word>
<word id="word_170">a</word>
<word id="word_171">beak</word>
<word id="word_172">,</word>
<word id="word_173">and</word>
<word id="word_174">the</word>
<word id="word_175">porthole</word>
<word id="word_176">is</word>
<word id="word_177">an</word>
<word id="word_178">eye</word>
<word id="word_179">it</word>
<word id="word_180">is</word>
<word id="word_181">a</word>
<word id="word_182">duck</word>
<word id="word_183">!</word>
<word id="word_184">that</word>
<word id="word_185">took</word>
<word id="word_186">you</word>
<word id="word_187">a</word>
<word id="word_188">while</word>
<word id="word_189">.</word>
<word id="word_190">give</word>
<word id="word_191">the</word>
<word id="word_192">duck</word>
<word id="word_193">an</word>
<word id="word_194">orange</word>
<word id="word_195">wing</word>
<word id="word_196">,</word>
<word id="word_197">two</word>
<word id="word_198">long</word>
<word id="word_199">,</word>
<word id="word_200">on</word>
<word id="word_201">the</word>
<word id="word_202">side</word>
<word id="word_203">facing</word>
<word id="word_204">you</word>
<word id="word_205" meta="True">added orange@0,1,-1</word>
<word id="word_206" meta="True">added orange@-1,1,-1</word>
<word id="word_207">the</word>
<word id="word_208">wing</word>
<word id="word_209">matches</word>
<word id="word_210">the</word>
<word id="word_211">beak</word>
<word id="word_212">.</word>
<word id="word_213">does</word>
<word id="word_214">the</word>
<word id="word_215">tail</word>
<word id="word_216">get</word>
<word id="word_217">anything</word>
<word id="word_218">?</word>
<word id="word_219">no</word>
<word id="word_220">,</word>
<word id="word_221">they</word>
<word id="word_222">are</word>
<word id="word_223">the</word>
<word id="word_224">only</word>
<word id="word_225">orange</word>
<word id="word_226">bits</word>
<word id="word_227">.</word>
<word id="word_228">just</word>
<word id="word_229">add</word>
<word id="word_230">a</word>
<word id="word_231">few</word>
<word id="word_232">blue</word>
<word id="word_233">ripples</word>
<word id="word_234">around</word>
<word id="word_235">him</word>
<word id="word_236" meta="True">added blue@4,0,1</word>
<word id="word_237" meta="True">added blue@3,0,1</word>
<word id="word_238" meta="True">added blue@-3,0,0</word>
<word id="word_239" meta="True">added blue@-4,0,0</word>
<word id="word_240" meta="True">added blue@-3,0,2</word>
<word id="word_241" meta="True">added blue@-4,0,2</word>
<word id="word_242" meta="True">added blue@5,0,3</word>
<word id="word_243">I</word>
<word id="word_244">am</word>
<word id="word_245">calling</word>
<word id="word_246">him</word>
<word id="word_247">Gerald</word>
<word id="word_248">.</word>
<word id="word_249">Gerald</word>
<word id="word_250">likes</word>
<word id="word_251">the</word>
<word id="word_252">ripples</word>
<word id="word_253">long</word>
<word id="word_254">may</word>
<word id="word_255">he</word>
<word id="word_256">bob</word>
<word id="word_257">.</word>
<word id="word_258">thanks</word>
<word id="word_259">!</word>
</words>
