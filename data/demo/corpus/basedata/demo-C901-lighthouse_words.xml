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
<word id="word_192">two</word>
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
<word id="word_207">now</word>
<word id="word_208">give</word>
<word id="word_209">the</word>
<word id="word_210">lamp</word>
<word id="word_211">a</word>
<word id="word_212">red</word>
<word id="word_213">roof</word>
<word id="word_214" meta="True">added red@2,8,1</word>
<word id="word_215" meta="True">added red@1,8,1</word>
<word id="word_216" meta="True">added red@2,8,0</word>
<word id="word_217" meta="True">added red@1,8,0</word>
<word id="word_218">the</word>
<word id="word_219">roof</word>
<word id="word_220">and</word>
<word id="word_221">the</word>
<word id="word_222">balcony</word>
<word id="word_223">look</word>
<word id="word_224">very</word>
<word id="word_225">smart</word>
<word id="word_226">together</word>
<word id="word_227">.</word>
<word id="word_228">they</word>
<word id="word_229">match</word>
<word id="word_230">the</word>
<word id="word_231">tower</word>
<word id="word_232">switch</word>
<word id="word_233">it</word>
<word id="word_234">on</word>
<word id="word_235">!</word>
<word id="word_236">a</word>
<word id="word_237">long</word>
<word id="word_238">yellow</word>
<word id="word_239">beam</word>
<word id="word_240">to</word>
<word id="word_241">your</word>
<word id="word_242">right</word>
<word id="word_243">,</word>
<word id="word_244">a</word>
<word id="word_245">short</word>
<word id="word_246">one</word>
<word id="word_247">to</word>
<word id="word_248">your</word>
<word id="word_249">left</word>
<word id="word_250" meta="True">added yellow@0,7,0</word>
<word id="word_251" meta="True">added yellow@-1,7,0</word>
<word id="word_252" meta="True">added yellow@-2,7,0</word>
<word id="word_253" meta="True">added yellow@-3,7,0</word>
<word id="word_254" meta="True">added yellow@-4,7,0</word>
<word id="word_255" meta="True">added yellow@3,7,0</word>
<word id="word_256" meta="True">added yellow@4,7,0</word>
<word id="word_257" meta="True">added yellow@5,7,0</word>
<word id="word_258">are</word>
<word id="word_259">the</word>
<word id="word_260">long</word>
<word id="word_261">and</word>
<word id="word_262">short</word>
<word id="word_263">beams</word>
<word id="word_264">meant</word>
<word id="word_265">to</word>
<word id="word_266">line</word>
<word id="word_267">up</word>
<word id="word_268">?</word>
<word id="word_269">they</word>
<word id="word_270">are</word>
<word id="word_271">.</word>
<word id="word_272">under</word>
<word id="word_273">the</word>
<word id="word_274">long</word>
<word id="word_275">one</word>
<word id="word_276">,</word>
<word id="word_277">lay</word>
<word id="word_278">some</word>
<word id="word_279">blue</word>
<word id="word_280">sea</word>
<word id="word_281">from</word>
<word id="word_282">the</word>
<word id="word_283">shore</word>
<word id="word_284">to</word>
<word id="word_285">the</word>
<word id="word_286">edge</word>
<word id="word_287">of</word>
<word id="word_288">the</word>
<word id="word_289">grid</word>
<word id="word_290" meta="True">added blue@-1,0,1</word>
<word id="word_291" meta="True">added blue@-2,0,1</word>
<word id="word_292" meta="True">added blue@-3,0,1</word>
<word id="word_293" meta="True">added blue@-4,0,1</word>
<word id="word_294" meta="True">added blue@-5,0,1</word>
<word id="word_295" meta="True">added blue@-1,0,0</word>
<word id="word_296" meta="True">added blue@-2,0,0</word>
<word id="word_297" meta="True">added blue@-3,0,0</word>
<word id="word_298" meta="True">added blue@-4,0,0</word>
<word id="word_299" meta="True">added blue@-5,0,0</word>
<word id="word_300" meta="True">added blue@-1,0,-1</word>
<word id="word_301" meta="True">added blue@-2,0,-1</word>
<word id="word_302" meta="True">added blue@-3,0,-1</word>
<word id="word_303" meta="True">added blue@-4,0,-1</word>
<word id="word_304" meta="True">added blue@-5,0,-1</word>
<word id="word_305">float</word>
<word id="word_306">three</word>
<word id="word_307">orange</word>
<word id="word_308">blocks</word>
<word id="word_309">on</word>
<word id="word_310">the</word>
<word id="word_311">water</word>
<word id="word_312">,</word>
<word id="word_313">for</word>
<word id="word_314">the</word>
<word id="word_315">boat</word>
<word id="word_316" meta="True">added orange@-2,1,0</word>
<word id="word_317" meta="True">added orange@-3,1,0</word>
<word id="word_318" meta="True">added orange@-4,1,0</word>
<word id="word_319">that</word>
<word id="word_320">is</word>
<word id="word_321">more</word>
<word id="word_322">of</word>
<word id="word_323">a</word>
<word id="word_324">raft</word>
<word id="word_325">patience</word>
<word id="word_326">!</word>
<word id="word_327">a</word>
<word id="word_328">purple</word>
<word id="word_329">mast</word>
<word id="word_330">,</word>
<word id="word_331">three</word>
<word id="word_332">high</word>
<word id="word_333">,</word>
<word id="word_334">goes</word>
<word id="word_335">on</word>
<word id="word_336">its</word>
<word id="word_337">middle</word>
<word id="word_338">block</word>
<word id="word_339" meta="True">added purple@-3,2,0</word>
<word id="word_340" meta="True">added purple@-3,3,0</word>
<word id="word_341" meta="True">added purple@-3,4,0</word>
<word id="word_342">and</word>
<word id="word_343">a</word>
<word id="word_344">red</word>
<word id="word_345">flag</word>
<word id="word_346">at</word>
<word id="word_347">the</word>
<word id="word_348">top</word>
<word id="word_349">of</word>
<word id="word_350">the</word>
<word id="word_351">mast</word>
<word id="word_352">,</word>
<word id="word_353">pointing</word>
<word id="word_354">out</word>
<word id="word_355">to</word>
<word id="word_356">sea</word>
<word id="word_357" meta="True">added red@-4,4,0</word>
<word id="word_358" meta="True">added red@-4,3,0</word>
<word id="word_359" meta="True">added red@-5,3,0</word>
<word id="word_360">the</word>
<word id="word_361">flag</word>
<word id="word_362">came</word>
<word id="word_363">out</word>
<word id="word_364">more</word>
<word id="word_365">like</word>
<word id="word_366">a</word>
<word id="word_367">sail</word>
<word id="word_368">,</word>
<word id="word_369">but</word>
<word id="word_370">the</word>
<word id="word_371">boat</word>
<word id="word_372">needed</word>
<word id="word_373">one</word>
<word id="word_374">keep</word>
<word id="word_375">it</word>
<word id="word_376">.</word>
<word id="word_377">the</word>
<word id="word_378">little</word>
<word id="word_379">boat</word>
<word id="word_380">is</word>
<word id="word_381">safe</word>
<word id="word_382">now</word>
<word id="word_383">,</word>
<word id="word_384">with</word>
<word id="word_385">the</word>
<word id="word_386">beams</word>
<word id="word_387">shining</word>
<word id="word_388">over</word>
<word id="word_389">it</word>
<word id="word_390">I</word>
<word id="word_391">would</word>
<word id="word_392">happily</word>
<word id="word_393">live</word>
<word id="word_394">in</word>
<word id="word_395">that</word>
<word id="word_396">tower</word>
<word id="word_397">we</word>
<word id="word_398">make</word>
<word id="word_399">a</word>
<word id="word_400">good</word>
<word id="word_401">crew</word>
<word id="word_402">.</word>
<word id="word_403">thank</word>
<word id="word_404">you</word>
<word id="word_405">!</word>
</words>
