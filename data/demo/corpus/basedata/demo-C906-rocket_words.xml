<?xml version="1.0" encoding="UTF-8"?>
<words>
<word id="word_0">builder</word>
<word id="word_1">reporting</word>
<word id="word_2">for</word>
<word id="word_3">duty</word>
<word id="word_4">welcome</word>
<word id="word_5">to</word>
<word id="word_6">mission</word>
<word id="word_7">control</word>
<word id="word_8">.</word>
<word id="word_9">today</word>
<word id="word_10">we</word>
<word id="word_11">launch</word>
<word id="word_12">a</word>
<word id="word_13">rocket</word>
<word id="word_14">the</word>
<word id="word_15">flame</word>
<word id="word_16">comes</word>
<word id="word_17">first</word>
<word id="word_18">.</word>
<word id="word_19">one</word>
<word id="word_20">yellow</word>
<word id="word_21">block</word>
<word id="word_22">in</word>
<word id="word_23">the</word>
<word id="word_24">centre</word>
<word id="word_25">with</word>
<word id="word_26">an</word>
<word id="word_27">orange</word>
<word id="word_28">on</word>
<word id="word_29">top</word>
<word id="word_30">of</word>
<word id="word_31">it</word>
<word id="word_32" meta="True">added yellow@0,0,0</word>
<word id="word_33" meta="True">added orange@0,1,0</word>
<word id="word_34">is</word>
<word id="word_35">that</word>
<word id="word_36">all</word>
<word id="word_37">the</word>
<word id="word_38">flame</word>
<word id="word_39">we</word>
<word id="word_40">get</word>
<word id="word_41">?</word>
<word id="word_42">budget</word>
<word id="word_43">cuts</word>
<word id="word_44">.</word>
<word id="word_45">above</word>
<word id="word_46">it</word>
<word id="word_47">goes</word>
<word id="word_48">a</word>
<word id="word_49">blue</word>
<word id="word_50">wall</word>
<word id="word_51">,</word>
<word id="word_52">three</word>
<word id="word_53">wide</word>
<word id="word_54">and</word>
<word id="word_55">four</word>
<word id="word_56">high</word>
<word id="word_57" meta="True">added blue@1,2,0</word>
<word id="word_58" meta="True">added blue@0,2,0</word>
<word id="word_59" meta="True">added blue@-1,2,0</word>
<word id="word_60" meta="True">added blue@1,3,0</word>
<word id="word_61" meta="True">added blue@0,3,0</word>
<word id="word_62" meta="True">added blue@-1,3,0</word>
<word id="word_63" meta="True">added blue@1,4,0</word>
<word id="word_64" meta="True">added blue@-1,4,0</word>
<word id="word_65" meta="True">added blue@0,4,0</word>
<word id="word_66" meta="True">added blue@1,5,0</word>
<word id="word_67" meta="True">added blue@0,5,0</word>
<word id="word_68" meta="True">added blue@-1,5,0</word>
<word id="word_69">the</word>
<word id="word_70">wall</word>
<word id="word_71">looks</word>
<word id="word_72">like</word>
<word id="word_73">a</word>
<word id="word_74">lollipop</word>
<word id="word_75">the</word>
<word id="word_76">crew</word>
<word id="word_77">want</word>
<word id="word_78">a</word>
<word id="word_79">window</word>
<word id="word_80">.</word>
<word id="word_81">swap</word>
<word id="word_82">the</word>
<word id="word_83">middle</word>
<word id="word_84">block</word>
<word id="word_85">of</word>
<word id="word_86">its</word>
<word id="word_87">third</word>
<word id="word_88">row</word>
<word id="word_89">for</word>
<word id="word_90">yellow</word>
<word id="word_91" meta="True">removed blue@0,4,0</word>
<word id="word_92" meta="True">added yellow@0,4,0</word>
<word id="word_93">for</word>
<word id="word_94">the</word>
<word id="word_95">nose</word>
<word id="word_96">,</word>
<word id="word_97">three</word>
<word id="word_98">reds</word>
<word id="word_99">along</word>
<word id="word_100">the</word>
<word id="word_101">top</word>
<word id="word_102">row</word>
<word id="word_103">and</word>
<word id="word_104">two</word>
<word id="word_105">stacked</word>
<word id="word_106">on</word>
<word id="word_107">the</word>
<word id="word_108">middle</word>
<word id="word_109">one</word>
<word id="word_110" meta="True">added red@1,6,0</word>
<word id="word_111" meta="True">added red@0,6,0</word>
<word id="word_112" meta="True">added red@-1,6,0</word>
<word id="word_113" meta="True">added red@0,7,0</word>
<word id="word_114" meta="True">added red@0,8,0</word>
<word id="word_115">the</word>
<word id="word_116">nose</word>
<word id="word_117">is</word>
<word id="word_118">on</word>
<word id="word_119">.</word>
<word id="word_120">any</word>
<word id="word_121">fins</word>
<word id="word_122">?</word>
<word id="word_123">on</word>
<word id="word_124">your</word>
<word id="word_125">left</word>
<word id="word_126">,</word>
<word id="word_127">two</word>
<word id="word_128">purples</word>
<word id="word_129">up</word>
<word id="word_130">the</word>
<word id="word_131">side</word>
<word id="word_132">of</word>
<word id="word_133">the</word>
<word id="word_134">body</word>
<word id="word_135">,</word>
<word id="word_136">then</word>
<word id="word_137">two</word>
<word id="word_138">more</word>
<word id="word_139">a</word>
<word id="word_140">step</word>
<word id="word_141">out</word>
<word id="word_142">and</word>
<word id="word_143">down</word>
<word id="word_144" meta="True">added purple@2,2,0</word>
<word id="word_145" meta="True">added purple@2,3,0</word>
<word id="word_146" meta="True">added purple@3,2,0</word>
<word id="word_147" meta="True">added purple@3,1,0</word>
<word id="word_148">should</word>
<word id="word_149">the</word>
<word id="word_150">left</word>
<word id="word_151">fin</word>
<word id="word_152">tip</word>
<word id="word_153">hang</word>
<word id="word_154">in</word>
<word id="word_155">the</word>
<word id="word_156">air</word>
<word id="word_157">?</word>
<word id="word_158">yes</word>
<word id="word_159">,</word>
<word id="word_160">we</word>
<word id="word_161">have</word>
<word id="word_162">lift-off</word>
<word id="word_163">already</word>
<word id="word_164">.</word>
<word id="word_165">now</word>
<word id="word_166">do</word>
<word id="word_167">that</word>
<word id="word_168">again</word>
<word id="word_169">on</word>
<word id="word_170">the</word>
<word id="word_171">right</word>
<word id="word_172" meta="True">added purple@-2,2,0</word>
<word id="word_173" meta="True">added purple@-2,3,0</word>
<word id="word_174" meta="True">added purple@-3,2,0</word>
<word id="word_175" meta="True">added purple@-3,1,0</word>
<word id="word_176">the</word>
<word id="word_177">right</word>
<word id="word_178">fin</word>
<word id="word_179">is</word>
<word id="word_180">done</word>
<word id="word_181">,</word>
<word id="word_182">and</word>
<word id="word_183">it</word>
<word id="word_184">matches</word>
<word id="word_185">the</word>
<word id="word_186">left</word>
<word id="word_187">one</word>
<word id="word_188">they</word>
<word id="word_189">both</word>
<word id="word_190">need</word>
<word id="word_191">a</word>
<word id="word_192">green</word>
<word id="word_193">landing</word>
<word id="word_194">light</word>
<word id="word_195">underneath</word>
<word id="word_196" meta="True">added green@3,0,0</word>
<word id="word_197" meta="True">added green@-3,0,0</word>
<word id="word_198">I</word>
<word id="word_199">am</word>
<word id="word_200">right</word>
<word id="word_201">beside</word>
<word id="word_202">the</word>
<word id="word_203">lights</word>
<word id="word_204">and</word>
<word id="word_205">I</word>
<word id="word_206">can</word>
<word id="word_207">hardly</word>
<word id="word_208">see</word>
<word id="word_209">the</word>
<word id="word_210">window</word>
<word id="word_211">could</word>
<word id="word_212">you</word>
<word id="word_213">step</word>
<word id="word_214">back</word>
<word id="word_215">and</word>
<word id="word_216">check</word>
<word id="word_217">the</word>
<word id="word_218">body</word>
<word id="word_219">?</word>
<word id="word_220">the</word>
<word id="word_221">body</word>
<word id="word_222">is</word>
<word id="word_223">fine</word>
<word id="word_224">,</word>
<word id="word_225">and</word>
<word id="word_226">so</word>
<word id="word_227">is</word>
<word id="word_228">the</word>
<word id="word_229">window</word>
<word id="word_230">in</word>
<word id="word_231">it</word>
<word id="word_232">then</word>
<word id="word_233">light</word>
<word id="word_234">the</word>
<word id="word_235">flame</word>
<word id="word_236">.</word>
<word id="word_237">three</word>
<word id="word_238">,</word>
<word id="word_239">two</word>
<word id="word_240">,</word>
<word id="word_241">one</word>
<word id="word_242">...</word>
<word id="word_243">whoosh</word>
<word id="word_244">!</word>
<word id="word_245">thanks</word>
<word id="word_246">,</word>
<word id="word_247">that</word>
<word id="word_248">was</word>
<word id="word_249">fun</word>
</words>
