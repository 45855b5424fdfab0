<?xml version="1.0" encoding="UTF-8"?>
<words>
<word id="word_0">ahoy</word>
<word id="word_1">!</word>
<word id="word_2">what</word>
<word id="word_3">have</word>
<word id="word_4">you</word>
<word id="word_5">got</word>
<word id="word_6">for</word>
<word id="word_7">me</word>
<word id="word_8">?</word>
<word id="word_9">a</word>
<word id="word_10">lighthouse</word>
<word id="word_11">on</word>
<word id="word_12">an</word>
<word id="word_13">island</word>
<word id="word_14">,</word>
<word id="word_15">with</word>
<word id="word_16">a</word>
<word id="word_17">boat</word>
<word id="word_18">sailing</word>
<word id="word_19">past</word>
<word id="word_20">the</word>
<word id="word_21">island</word>
<word id="word_22">is</word>
<word id="word_23">a</word>
<word id="word_24">flat</word>
<word id="word_25">green</word>
<word id="word_26">square</word>
<word id="word_27">,</word>
<word id="word_28">four</word>
<word id="word_29">by</word>
<word id="word_30">four</word>
<word id="word_31">,</word>
<word id="word_32">a</word>
<word id="word_33">bit</word>
<word id="word_34">left</word>
<word id="word_35">of</word>
<word id="word_36">the</word>
<word id="word_37">middle</word>
<word id="word_38" meta="True">added green@3,0,2</word>
<word id="word_39" meta="True">added green@2,0,2</word>
<word id="word_40" meta="True">added green@1,0,2</word>
<word id="word_41" meta="True">added green@0,0,2</word>
<word id="word_42" meta="True">added green@3,0,1</word>
<word id="word_43" meta="True">added green@2,0,1</word>
<word id="word_44" meta="True">added green@1,0,1</word>
<word id="word_45" meta="True">added green@0,0,1</word>
<word id="word_46" meta="True">added green@3,0,0</word>
<word id="word_47" meta="True">added green@2,0,0</word>
<word id="word_48" meta="True">added green@1,0,0</word>
<word id="word_49" meta="True">added green@0,0,0</word>
<word id="word_50" meta="True">added green@3,0,-1</word>
<word id="word_51" meta="True">added green@2,0,-1</word>
<word id="word_52" meta="True">added green@1,0,-1</word>
<word id="word_53" meta="True">added green@0,0,-1</word>
<word id="word_54">is</word>
<word id="word_55">this</word>
<word id="word_56">big</word>
<word id="word_57">enough</word>
<word id="word_58">?</word>
<word id="word_59">plenty</word>
<word id="word_60">.</word>
<word id="word_61">put</word>
<word id="word_62">a</word>
<word id="word_63">two</word>
<word id="word_64">by</word>
<word id="word_65">two</word>
<word id="word_66">of</word>
<word id="word_67">red</word>
<word id="word_68">in</word>
<word id="word_69">the</word>
<word id="word_70">centre</word>
<word id="word_71">of</word>
<word id="word_72">it</word>
<word id="word_73" meta="True">added red@2,1,1</word>
<word id="word_74" meta="True">added red@1,1,1</word>
<word id="word_75" meta="True">added red@2,1,0</word>
<word id="word_76" meta="True">added red@1,1,0</word>
<word id="word_77">cover</word>
<word id="word_78">the</word>
<word id="word_79">red</word>
<word id="word_80">square</word>
<word id="word_81">with</word>
<word id="word_82">orange</word>
<word id="word_83">,</word>
<word id="word_84">then</word>
<word id="word_85">do</word>
<word id="word_86">red</word>
<word id="word_87">again</word>
<word id="word_88" meta="True">added orange@2,2,1</word>
<word id="word_89" meta="True">added orange@1,2,1</word>
<word id="word_90" meta="True">added orange@2,2,0</word>
<word id="word_91" meta="True">added orange@1,2,0</word>
<word id="word_92" meta="True">added red@2,3,1</word>
<word id="word_93" meta="True">added red@1,3,1</word>
<word id="word_94" meta="True">added red@2,3,0</word>
<word id="word_95" meta="True">added red@1,3,0</word>
<word id="word_96">ha</word>
<word id="word_97">,</word>
<word id="word_98">the</word>
<word id="word_99">stump</word>
<word id="word_100">has</word>
<word id="word_101">stripes</word>
<word id="word_102">now</word>
<word id="word_103">do</word>
<word id="word_104">that</word>
<word id="word_105">once</word>
<word id="word_106">more</word>
<word id="word_107">and</word>
<word id="word_108">it</word>
<word id="word_109">will</word>
<word id="word_110">be</word>
<word id="word_111">tall</word>
<word id="word_112">enough</word>
<word id="word_113" meta="True">added orange@2,4,1</word>
<word id="word_114" meta="True">added orange@1,4,1</word>
<word id="word_115" meta="True">added orange@2,4,0</word>
<word id="word_116" meta="True">added orange@1,4,0</word>
<word id="word_117" meta="True">added red@2,5,1</word>
<word id="word_118" meta="True">added red@1,5,1</word>
<word id="word_119" meta="True">added red@2,5,0</word>
<word id="word_120" meta="True">added red@1,5,0</word>
<word id="word_121">one</word>
<word id="word_122">candy</word>
<word id="word_123">cane</word>
<word id="word_124">,</word>
<word id="word_125">as</word>
<word id="word_126">ordered</word>
<word id="word_127">lovely</word>
<word id="word_128">.</word>
<word id="word_129">the</word>
<word id="word_130">lamp</word>
<word id="word_131">needs</word>
<word id="word_132">a</word>
<word id="word_133">balcony</word>
<word id="word_134">,</word>
<word id="word_135">so</word>
<word id="word_136">run</word>
<word id="word_137">a</word>
<word id="word_138">purple</word>
<word id="word_139">ring</word>
<word id="word_140">around</word>
<word id="word_141">the</word>
<word id="word_142">top</word>
<word id="word_143">stripe</word>
<word id="word_144">level</word>
<word id="word_145">with</word>
<word id="word_146">it</word>
<word id="word_147">or</word>
<word id="word_148">one</word>
<word id="word_149">above</word>
<word id="word_150">?</word>
<word id="word_151">one</word>
<word id="word_152">above</word>
<word id="word_153">,</word>
<word id="word_154">hanging</word>
<word id="word_155">over</word>
<word id="word_156">the</word>
<word id="word_157">edge</word>
<word id="word_158">like</word>
<word id="word_159">a</word>
<word id="word_160">hat</word>
<word id="word_161">brim</word>
<word id="word_162" meta="True">added purple@3,6,2</word>
<word id="word_163" meta="True">added purple@2,6,2</word>
<word id="word_164" meta="True">added purple@1,6,2</word>
<word id="word_165" meta="True">added purple@0,6,2</word>
<word id="word_166" meta="True">added purple@3,6,1</word>
<word id="word_167" meta="True">added purple@3,6,0</word>
<word id="word_168" meta="True">added purple@0,6,1</word>
<word id="word_169" meta="True">added purple@0,6,0</word>
<word id="word_170" meta="True">added purple@3,6,-1</word>
<word id="word_171" meta="True">added purple@2,6,-1</word>
<word id="word_172" meta="True">added purple@1,6,-1</word>
<word id="word_173" meta="True">added purple@0,6,-1</word>
<word id="word_174">there</word>
<word id="word_175">is</word>
<word id="word_176">a</word>
<word id="word_177">hole</word>
<word id="word_178">in</word>
<word id="word_179">the</word>
<word id="word_180">ring</word>
<word id="word_181">.</word>
<word id="word_182">should</word>
<word id="word_183">I</word>
<word id="word_184">fill</word>
<word id="word_185">it</word>
<word id="word_186">?</word>
<word id="word_187">yes</word>
<word id="word_188">,</word>
<word id="word_189">with</word>
<word id="word_190">yellow</word>
<word id="word_191">,</word>
<word id="word_192">three</word>
<word id="word_193">layers</word>
<word id="word_194">.</word>
<word id="word_195">those</word>
<word id="word_196">are</word>
<word id="word_197">the</word>
<word id="word_198">lamp</word>
<word id="word_199" meta="True">added yellow@2,6,1</word>
<word id="word_200" meta="True">added yellow@1,6,1</word>
<word id="word_201" meta="True">added yellow@2,6,0</word>
<word id="word_202" meta="True">added yellow@1,6,0</word>
<word id="word_203" meta="True">added yellow@2,7,1</word>
<word id="word_204" meta="True">added yellow@1,7,1</word>
<word id="word_205" meta="True">added yellow@2,7,0</word>
<word id="word_206" meta="True">added yellow@1,7,0</word>
<word id="word_207" meta="True">added yellow@2,8,1</word>
<word id="word_208" meta="True">added yellow@1,8,1</word>
<word id="word_209" meta="True">added yellow@2,8,0</word>
<word id="word_210" meta="True">added yellow@1,8,0</word>
<word id="word_211">now</word>
<word id="word_212">give</word>
<word id="word_213">the</word>
<word id="word_214">lamp</word>
<word id="word_215">a</word>
<word id="word_216">red</word>
<word id="word_217">roof</word>
<word id="word_218" meta="True">added red@2,9,1</word>
<word id="word_219" meta="True">added red@1,9,1</word>
<word id="word_220" meta="True">added red@2,9,0</word>
<word id="word_221" meta="True">added red@1,9,0</word>
<word id="word_222">the</word>
<word id="word_223">roof</word>
<word id="word_224">and</word>
<word id="word_225">the</word>
<word id="word_226">balcony</word>
<word id="word_227">look</word>
<word id="word_228">very</word>
<word id="word_229">smart</word>
<word id="word_230">together</word>
<word id="word_231">.</word>
<word id="word_232">they</word>
<word id="word_233">match</word>
<word id="word_234">the</word>
<word id="word_235">tower</word>
<word id="word_236">switch</word>
<word id="word_237">it</word>
<word id="word_238">on</word>
<word id="word_239">!</word>
<word id="word_240">a</word>
<word id="word_241">long</word>
<word id="word_242">yellow</word>
<word id="word_243">beam</word>
<word id="word_244">to</word>
<word id="word_245">your</word>
<word id="word_246">right</word>
<word id="word_247">,</word>
<word id="word_248">a</word>
<word id="word_249">short</word>
<word id="word_250">one</word>
<word id="word_251">to</word>
<word id="word_252">your</word>
<word id="word_253">left</word>
<word id="word_254">,</word>
<word id="word_255">not</word>
<word id="word_256">quite</word>
<word id="word_257">touching</word>
<word id="word_258" meta="True">added yellow@-1,8,0</word>
<word id="word_259" meta="True">added yellow@-2,8,0</word>
<word id="word_260" meta="True">added yellow@-3,8,0</word>
<word id="word_261" meta="True">added yellow@-4,8,0</word>
<word id="word_262" meta="True">added yellow@4,8,0</word>
<word id="word_263" meta="True">added yellow@5,8,0</word>
<word id="word_264">are</word>
<word id="word_265">the</word>
<word id="word_266">long</word>
<word id="word_267">and</word>
<word id="word_268">short</word>
<word id="word_269">beams</word>
<word id="word_270">meant</word>
<word id="word_271">to</word>
<word id="word_272">line</word>
<word id="word_273">up</word>
<word id="word_274">?</word>
<word id="word_275">they</word>
<word id="word_276">are</word>
<word id="word_277">.</word>
<word id="word_278">under</word>
<word id="word_279">the</word>
<word id="word_280">long</word>
<word id="word_281">one</word>
<word id="word_282">,</word>
<word id="word_283">lay</word>
<word id="word_284">some</word>
<word id="word_285">blue</word>
<word id="word_286">sea</word>
<word id="word_287">from</word>
<word id="word_288">the</word>
<word id="word_289">shore</word>
<word id="word_290">to</word>
<word id="word_291">the</word>
<word id="word_292">edge</word>
<word id="word_293">of</word>
<word id="word_294">the</word>
<word id="word_295">grid</word>
<word id="word_296" meta="True">added blue@-1,0,1</word>
<word id="word_297" meta="True">added blue@-2,0,1</word>
<word id="word_298" meta="True">added blue@-3,0,1</word>
<word id="word_299" meta="True">added blue@-4,0,1</word>
<word id="word_300" meta="True">added blue@-5,0,1</word>
<word id="word_301" meta="True">added blue@-1,0,0</word>
<word id="word_302" meta="True">added blue@-2,0,0</word>
<word id="word_303" meta="True">added blue@-3,0,0</word>
<word id="word_304" meta="True">added blue@-4,0,0</word>
<word id="word_305" meta="True">added blue@-5,0,0</word>
<word id="word_306" meta="True">added blue@-1,0,-1</word>
<word id="word_307" meta="True">added blue@-2,0,-1</word>
<word id="word_308" meta="True">added blue@-3,0,-1</word>
<word id="word_309" meta="True">added blue@-4,0,-1</word>
<word id="word_310" meta="True">added blue@-5,0,-1</word>
<word id="word_311">float</word>
<word id="word_312">three</word>
<word id="word_313">orange</word>
<word id="word_314">blocks</word>
<word id="word_315">on</word>
<word id="word_316">the</word>
<word id="word_317">water</word>
<word id="word_318">,</word>
<word id="word_319">for</word>
<word id="word_320">the</word>
<word id="word_321">boat</word>
<word id="word_322" meta="True">added orange@-2,1,0</word>
<word id="word_323" meta="True">added orange@-3,1,0</word>
<word id="word_324" meta="True">added orange@-4,1,0</word>
<word id="word_325">that</word>
<word id="word_326">is</word>
<word id="word_327">more</word>
<word id="word_328">of</word>
<word id="word_329">a</word>
<word id="word_330">raft</word>
<word id="word_331">patience</word>
<word id="word_332">!</word>
<word id="word_333">a</word>
<word id="word_334">purple</word>
<word id="word_335">mast</word>
<word id="word_336">,</word>
<word id="word_337">three</word>
<word id="word_338">high</word>
<word id="word_339">,</word>
<word id="word_340">goes</word>
<word id="word_341">on</word>
<word id="word_342">its</word>
<word id="word_343">middle</word>
<word id="word_344">block</word>
<word id="word_345" meta="True">added purple@-3,2,0</word>
<word id="word_346" meta="True">added purple@-3,3,0</word>
<word id="word_347" meta="True">added purple@-3,4,0</word>
<word id="word_348">and</word>
<word id="word_349">a</word>
<word id="word_350">red</word>
<word id="word_351">flag</word>
<word id="word_352">at</word>
<word id="word_353">the</word>
<word id="word_354">top</word>
<word id="word_355">of</word>
<word id="word_356">the</word>
<word id="word_357">mast</word>
<word id="word_358">,</word>
<word id="word_359">pointing</word>
<word id="word_360">out</word>
<word id="word_361">to</word>
<word id="word_362">sea</word>
<word id="word_363" meta="True">added red@-4,4,0</word>
<word id="word_364" meta="True">added red@-4,3,0</word>
<word id="word_365" meta="True">added red@-5,3,0</word>
<word id="word_366">the</word>
<word id="word_367">flag</word>
<word id="word_368">came</word>
<word id="word_369">out</word>
<word id="word_370">more</word>
<word id="word_371">like</word>
<word id="word_372">a</word>
<word id="word_373">sail</word>
<word id="word_374">,</word>
<word id="word_375">but</word>
<word id="word_376">the</word>
<word id="word_377">boat</word>
<word id="word_378">needed</word>
<word id="word_379">one</word>
<word id="word_380">keep</word>
<word id="word_381">it</word>
<word id="word_382">.</word>
<word id="word_383">the</word>
<word id="word_384">little</word>
<word id="word_385">boat</word>
<word id="word_386">is</word>
<word id="word_387">safe</word>
<word id="word_388">now</word>
<word id="word_389">,</word>
<word id="word_390">with</word>
<word id="word_391">the</word>
<word id="word_392">beams</word>
<word id="word_393">shining</word>
<word id="word_394">over</word>
<word id="word_395">it</word>
<word id="word_396">I</word>
<word id="word_397">would</word>
<word id="word_398">happily</word>
<word id="word_399">live</word>
<word id="word_400">in</word>
<word id="word_401">that</word>
<word id="word_402">tower</word>
<word id="word_403">we</word>
<word id="word_404">make</word>
<word id="word_405">a</word>
<word id="word_406">good</word>
<word id="word_407">crew</word>
<word id="word_408">.</word>
<word id="word_409">thank</word>
<word id="word_410">you</word>
<word id="word_411">!</word>
</words>
