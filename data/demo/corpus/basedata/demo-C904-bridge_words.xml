<?xml version="1.0" encoding="UTF-8"?>
<words>
<word id="word_0">hello</word>
<word id="word_1">!</word>
<word id="word_2">fancy</word>
<word id="word_3">some</word>
<word id="word_4">civil</word>
<word id="word_5">engineering</word>
<word id="word_6">?</word>
<word id="word_7">always</word>
<word id="word_8">first</word>
<word id="word_9">a</word>
<word id="word_10">river</word>
<word id="word_11">.</word>
<word id="word_12">three</word>
<word id="word_13">blue</word>
<word id="word_14">wide</word>
<word id="word_15">and</word>
<word id="word_16">five</word>
<word id="word_17">long</word>
<word id="word_18">,</word>
<word id="word_19">running</word>
<word id="word_20">towards</word>
<word id="word_21">you</word>
<word id="word_22" meta="True">added blue@1,0,2</word>
<word id="word_23" meta="True">added blue@0,0,2</word>
<word id="word_24" meta="True">added blue@-1,0,2</word>
<word id="word_25" meta="True">added blue@1,0,1</word>
<word id="word_26" meta="True">added blue@0,0,1</word>
<word id="word_27" meta="True">added blue@-1,0,1</word>
<word id="word_28" meta="True">added blue@1,0,0</word>
<word id="word_29" meta="True">added blue@0,0,0</word>
<word id="word_30" meta="True">added blue@-1,0,0</word>
<word id="word_31" meta="True">added blue@1,0,-1</word>
<word id="word_32" meta="True">added blue@0,0,-1</word>
<word id="word_33" meta="True">added blue@-1,0,-1</word>
<word id="word_34" meta="True">added blue@1,0,-2</word>
<word id="word_35" meta="True">added blue@0,0,-2</word>
<word id="word_36" meta="True">added blue@-1,0,-2</word>
<word id="word_37">I</word>
<word id="word_38">suppose</word>
<word id="word_39">we</word>
<word id="word_40">have</word>
<word id="word_41">to</word>
<word id="word_42">get</word>
<word id="word_43">across</word>
<word id="word_44">it</word>
<word id="word_45">?</word>
<word id="word_46">we</word>
<word id="word_47">do</word>
<word id="word_48">.</word>
<word id="word_49">build</word>
<word id="word_50">a</word>
<word id="word_51">purple</word>
<word id="word_52">pillar</word>
<word id="word_53">,</word>
<word id="word_54">two</word>
<word id="word_55">high</word>
<word id="word_56">,</word>
<word id="word_57">halfway</word>
<word id="word_58">along</word>
<word id="word_59">each</word>
<word id="word_60">bank</word>
<word id="word_61" meta="True">added purple@2,0,0</word>
<word id="word_62" meta="True">added purple@2,1,0</word>
<word id="word_63" meta="True">added purple@-2,0,0</word>
<word id="word_64" meta="True">added purple@-2,1,0</word>
<word id="word_65">join</word>
<word id="word_66">the</word>
<word id="word_67">pillars</word>
<word id="word_68">with</word>
<word id="word_69">an</word>
<word id="word_70">orange</word>
<word id="word_71">road</word>
<word id="word_72">,</word>
<word id="word_73">resting</word>
<word id="word_74">on</word>
<word id="word_75">both</word>
<word id="word_76">of</word>
<word id="word_77">them</word>
<word id="word_78" meta="True">added orange@2,2,0</word>
<word id="word_79" meta="True">added orange@1,2,0</word>
<word id="word_80" meta="True">added orange@0,2,0</word>
<word id="word_81" meta="True">added orange@-1,2,0</word>
<word id="word_82" meta="True">added orange@-2,2,0</word>
<word id="word_83">nice</word>
<word id="word_84">bridge</word>
<word id="word_85">,</word>
<word id="word_86">but</word>
<word id="word_87">nobody</word>
<word id="word_88">can</word>
<word id="word_89">climb</word>
<word id="word_90">onto</word>
<word id="word_91">it</word>
<word id="word_92">steps</word>
<word id="word_93">are</word>
<word id="word_94">next</word>
<word id="word_95">.</word>
<word id="word_96">three</word>
<word id="word_97">yellow</word>
<word id="word_98">blocks</word>
<word id="word_99">make</word>
<word id="word_100">a</word>
<word id="word_101">little</word>
<word id="word_102">staircase</word>
<word id="word_103">by</word>
<word id="word_104">the</word>
<word id="word_105">left</word>
<word id="word_106">pillar</word>
<word id="word_107" meta="True">added yellow@3,0,0</word>
<word id="word_108" meta="True">added yellow@3,1,0</word>
<word id="word_109" meta="True">added yellow@4,0,0</word>
<word id="word_110">like</word>
<word id="word_111">this</word>
<word id="word_112">?</word>
<word id="word_113">hm</word>
<word id="word_114">,</word>
<word id="word_115">those</word>
<word id="word_116">steps</word>
<word id="word_117">are</word>
<word id="word_118">by</word>
<word id="word_119">the</word>
<word id="word_120">other</word>
<word id="word_121">pillar</word>
<word id="word_122">.</word>
<word id="word_123">I</word>
<word id="word_124">meant</word>
<word id="word_125">my</word>
<word id="word_126">left</word>
<word id="word_127">wait</word>
<word id="word_128">,</word>
<word id="word_129">are</word>
<word id="word_130">you</word>
<word id="word_131">facing</word>
<word id="word_132">me</word>
<word id="word_133">?</word>
<word id="word_134">then</word>
<word id="word_135">your</word>
<word id="word_136">left</word>
<word id="word_137">is</word>
<word id="word_138">my</word>
<word id="word_139">right</word>
<word id="word_140">I</word>
<word id="word_141">am</word>
<word id="word_142">,</word>
<word id="word_143">sorry</word>
<word id="word_144">.</word>
<word id="word_145">that</word>
<word id="word_146">was</word>
<word id="word_147">my</word>
<word id="word_148">fault</word>
<word id="word_149">.</word>
<word id="word_150">we</word>
<word id="word_151">can</word>
<word id="word_152">use</word>
<word id="word_153">your</word>
<word id="word_154">left</word>
<word id="word_155">and</word>
<word id="word_156">right</word>
<word id="word_157">from</word>
<word id="word_158">now</word>
<word id="word_159">on</word>
<word id="word_160" meta="True">removed yellow@3,0,0</word>
<word id="word_161" meta="True">removed yellow@3,1,0</word>
<word id="word_162" meta="True">removed yellow@4,0,0</word>
<word id="word_163" meta="True">added yellow@-3,0,0</word>
<word id="word_164" meta="True">added yellow@-3,1,0</word>
<word id="word_165" meta="True">added yellow@-4,0,0</word>
<word id="word_166">moved</word>
<word id="word_167">them</word>
<word id="word_168">.</word>
<word id="word_169">they</word>
<word id="word_170">are</word>
<word id="word_171">by</word>
<word id="word_172">the</word>
<word id="word_173">right</word>
<word id="word_174">pillar</word>
<word id="word_175">now</word>
<word id="word_176">good</word>
<word id="word_177">.</word>
<word id="word_178">the</word>
<word id="word_179">left</word>
<word id="word_180">pillar</word>
<word id="word_181">gets</word>
<word id="word_182">the</word>
<word id="word_183">same</word>
<word id="word_184">staircase</word>
<word id="word_185">,</word>
<word id="word_186">but</word>
<word id="word_187">in</word>
<word id="word_188">green</word>
<word id="word_189" meta="True">added green@3,0,0</word>
<word id="word_190" meta="True">added green@3,1,0</word>
<word id="word_191" meta="True">added green@4,0,0</word>
<word id="word_192">so</word>
<word id="word_193">I</word>
<word id="word_194">was</word>
<word id="word_195">only</word>
<word id="word_196">wrong</word>
<word id="word_197">about</word>
<word id="word_198">the</word>
<word id="word_199">colour</word>
<word id="word_200">ha</word>
<word id="word_201">!</word>
<word id="word_202">now</word>
<word id="word_203">a</word>
<word id="word_204">red</word>
<word id="word_205">tower</word>
<word id="word_206">,</word>
<word id="word_207">three</word>
<word id="word_208">high</word>
<word id="word_209">,</word>
<word id="word_210">on</word>
<word id="word_211">each</word>
<word id="word_212">end</word>
<word id="word_213">of</word>
<word id="word_214">the</word>
<word id="word_215">road</word>
<word id="word_216" meta="True">added red@2,3,0</word>
<word id="word_217" meta="True">added red@2,4,0</word>
<word id="word_218" meta="True">added red@2,5,0</word>
<word id="word_219" meta="True">added red@-2,3,0</word>
<word id="word_220" meta="True">added red@-2,4,0</word>
<word id="word_221" meta="True">added red@-2,5,0</word>
<word id="word_222">link</word>
<word id="word_223">the</word>
<word id="word_224">towers</word>
<word id="word_225">with</word>
<word id="word_226">a</word>
<word id="word_227">blue</word>
<word id="word_228">walkway</word>
<word id="word_229">,</word>
<word id="word_230">one</word>
<word id="word_231">below</word>
<word id="word_232">their</word>
<word id="word_233">tops</word>
<word id="word_234" meta="True">added blue@1,4,0</word>
<word id="word_235" meta="True">added blue@0,4,0</word>
<word id="word_236" meta="True">added blue@-1,4,0</word>
<word id="word_237">from</word>
<word id="word_238">the</word>
<word id="word_239">yellow</word>
<word id="word_240">steps</word>
<word id="word_241">the</word>
<word id="word_242">near</word>
<word id="word_243">tower</word>
<word id="word_244">looks</word>
<word id="word_245">enormous</word>
<word id="word_246">the</word>
<word id="word_247">green</word>
<word id="word_248">and</word>
<word id="word_249">yellow</word>
<word id="word_250">stairs</word>
<word id="word_251">set</word>
<word id="word_252">the</word>
<word id="word_253">walkway</word>
<word id="word_254">off</word>
<word id="word_255">nicely</word>
<word id="word_256">.</word>
<word id="word_257">we</word>
<word id="word_258">are</word>
<word id="word_259">done</word>
<word id="word_260">cheers</word>
<word id="word_261">,</word>
<word id="word_262">mind</word>
<word id="word_263">the</word>
<word id="word_264">river</word>
<word id="word_265">on</word>
<word id="word_266">your</word>
<word id="word_267">way</word>
<word id="word_268">out</word>
</words>
