<?xml version="1.0" encoding="UTF-8"?>
<words>
<word id="word_0">hi</word>
<word id="word_1">there</word>
<word id="word_2">,</word>
<word id="word_3">this</word>
<word id="word_4">one</word>
<word id="word_5">is</word>
<word id="word_6">a</word>
<word id="word_7">bit</word>
<word id="word_8">soppy</word>
<word id="word_9">go</word>
<word id="word_10">on</word>
<word id="word_11">then</word>
<word id="word_12">,</word>
<word id="word_13">what</word>
<word id="word_14">is</word>
<word id="word_15">it</word>
<word id="word_16">?</word>
<word id="word_17">a</word>
<word id="word_18">heart</word>
<word id="word_19">,</word>
<word id="word_20">standing</word>
<word id="word_21">up</word>
<word id="word_22">.</word>
<word id="word_23">start</word>
<word id="word_24">with</word>
<word id="word_25">one</word>
<word id="word_26">purple</word>
<word id="word_27">block</word>
<word id="word_28">in</word>
<word id="word_29">the</word>
<word id="word_30">middle</word>
<word id="word_31" meta="True">added purple@0,0,0</word>
<word id="word_32">put</word>
<word id="word_33">a</word>
<word id="word_34">red</word>
<word id="word_35">on</word>
<word id="word_36">it</word>
<word id="word_37">,</word>
<word id="word_38">then</word>
<word id="word_39">a</word>
<word id="word_40">row</word>
<word id="word_41">of</word>
<word id="word_42">three</word>
<word id="word_43">reds</word>
<word id="word_44">centred</word>
<word id="word_45">on</word>
<word id="word_46">that</word>
<word id="word_47" meta="True">added red@0,1,0</word>
<word id="word_48" meta="True">added red@1,2,0</word>
<word id="word_49" meta="True">added red@0,2,0</word>
<word id="word_50" meta="True">added red@-1,2,0</word>
<word id="word_51">so</word>
<word id="word_52">far</word>
<word id="word_53">I</word>
<word id="word_54">have</word>
<word id="word_55">a</word>
<word id="word_56">letter</word>
<word id="word_57">T</word>
<word id="word_58">good</word>
<word id="word_59">.</word>
<word id="word_60">on</word>
<word id="word_61">top</word>
<word id="word_62">of</word>
<word id="word_63">the</word>
<word id="word_64">T</word>
<word id="word_65">goes</word>
<word id="word_66">a</word>
<word id="word_67">row</word>
<word id="word_68">of</word>
<word id="word_69">five</word>
<word id="word_70">,</word>
<word id="word_71">red</word>
<word id="word_72">with</word>
<word id="word_73">a</word>
<word id="word_74">yellow</word>
<word id="word_75">centre</word>
<word id="word_76" meta="True">added red@2,3,0</word>
<word id="word_77" meta="True">added red@1,3,0</word>
<word id="word_78" meta="True">added orange@0,3,0</word>
<word id="word_79" meta="True">added red@-1,3,0</word>
<word id="word_80" meta="True">added red@-2,3,0</word>
<word id="word_81">how</word>
<word id="word_82">is</word>
<word id="word_83">the</word>
<word id="word_84">new</word>
<word id="word_85">row</word>
<word id="word_86">?</word>
<word id="word_87">nearly</word>
<word id="word_88">.</word>
<word id="word_89">the</word>
<word id="word_90">middle</word>
<word id="word_91">block</word>
<word id="word_92">is</word>
<word id="word_93">orange</word>
<word id="word_94">and</word>
<word id="word_95">it</word>
<word id="word_96">should</word>
<word id="word_97">be</word>
<word id="word_98">yellow</word>
<word id="word_99">oops</word>
<word id="word_100">,</word>
<word id="word_101">sorry</word>
<word id="word_102">about</word>
<word id="word_103">that</word>
<word id="word_104">.</word>
<word id="word_105">those</word>
<word id="word_106">two</word>
<word id="word_107">colours</word>
<word id="word_108">look</word>
<word id="word_109">alike</word>
<word id="word_110">to</word>
<word id="word_111">me</word>
<word id="word_112" meta="True">removed orange@0,3,0</word>
<word id="word_113">just</word>
<word id="word_114">a</word>
<word id="word_115">yellow</word>
<word id="word_116">one</word>
<word id="word_117">in</word>
<word id="word_118">the</word>
<word id="word_119">gap</word>
<word id="word_120">?</word>
<word id="word_121">yes</word>
<word id="word_122">please</word>
<word id="word_123" meta="True">added yellow@0,3,0</word>
<word id="word_124">much</word>
<word id="word_125">better</word>
<word id="word_126">,</word>
<word id="word_127">the</word>
<word id="word_128">yellow</word>
<word id="word_129">one</word>
<word id="word_130">is</word>
<word id="word_131">the</word>
<word id="word_132">shine</word>
<word id="word_133">.</word>
<word id="word_134">now</word>
<word id="word_135">seven</word>
<word id="word_136">reds</word>
<word id="word_137">across</word>
<word id="word_138">the</word>
<word id="word_139">top</word>
<word id="word_140" meta="True">added red@3,4,0</word>
<word id="word_141" meta="True">added red@2,4,0</word>
<word id="word_142" meta="True">added red@1,4,0</word>
<word id="word_143" meta="True">added red@0,4,0</word>
<word id="word_144" meta="True">added red@-1,4,0</word>
<word id="word_145" meta="True">added red@-2,4,0</word>
<word id="word_146" meta="True">added red@-3,4,0</word>
<word id="word_147">this</word>
<word id="word_148">is</word>
<word id="word_149">a</word>
<word id="word_150">triangle</word>
<word id="word_151">,</word>
<word id="word_152">you</word>
<word id="word_153">know</word>
<word id="word_154">wait</word>
<word id="word_155">for</word>
<word id="word_156">the</word>
<word id="word_157">bumps</word>
<word id="word_158">.</word>
<word id="word_159">three</word>
<word id="word_160">reds</word>
<word id="word_161">on</word>
<word id="word_162">each</word>
<word id="word_163">end</word>
<word id="word_164">of</word>
<word id="word_165">the</word>
<word id="word_166">long</word>
<word id="word_167">row</word>
<word id="word_168">,</word>
<word id="word_169">with</word>
<word id="word_170">a</word>
<word id="word_171">gap</word>
<word id="word_172">between</word>
<word id="word_173">them</word>
<word id="word_174" meta="True">added red@3,5,0</word>
<word id="word_175" meta="True">added red@2,5,0</word>
<word id="word_176" meta="True">added red@1,5,0</word>
<word id="word_177" meta="True">added red@-1,5,0</word>
<word id="word_178" meta="True">added red@-2,5,0</word>
<word id="word_179" meta="True">added red@-3,5,0</word>
<word id="word_180">and</word>
<word id="word_181">one</word>
<word id="word_182">more</word>
<word id="word_183">in</word>
<word id="word_184">the</word>
<word id="word_185">middle</word>
<word id="word_186">of</word>
<word id="word_187">the</word>
<word id="word_188">left</word>
<word id="word_189">and</word>
<word id="word_190">right</word>
<word id="word_191">bumps</word>
<word id="word_192" meta="True">added red@2,6,0</word>
<word id="word_193" meta="True">added red@-2,6,0</word>
<word id="word_194">oh</word>
<word id="word_195">,</word>
<word id="word_196">they</word>
<word id="word_197">really</word>
<word id="word_198">do</word>
<word id="word_199">make</word>
<word id="word_200">it</word>
<word id="word_201">a</word>
<word id="word_202">heart</word>
<word id="word_203">last</word>
<word id="word_204">,</word>
<word id="word_205">a</word>
<word id="word_206">blue</word>
<word id="word_207">arrow</word>
<word id="word_208">through</word>
<word id="word_209">the</word>
<word id="word_210">shine</word>
<word id="word_211">,</word>
<word id="word_212">two</word>
<word id="word_213">blocks</word>
<word id="word_214">out</word>
<word id="word_215">of</word>
<word id="word_216">the</word>
<word id="word_217">front</word>
<word id="word_218">and</word>
<word id="word_219">two</word>
<word id="word_220">out</word>
<word id="word_221">of</word>
<word id="word_222">the</word>
<word id="word_223">back</word>
<word id="word_224" meta="True">added blue@0,3,1</word>
<word id="word_225" meta="True">added blue@0,3,2</word>
<word id="word_226" meta="True">added blue@0,3,-1</word>
<word id="word_227" meta="True">added blue@0,3,-2</word>
<word id="word_228">ouch</word>
<word id="word_229">.</word>
<word id="word_230">I</word>
<word id="word_231">can</word>
<word id="word_232">only</word>
<word id="word_233">see</word>
<word id="word_234">half</word>
<word id="word_235">of</word>
<word id="word_236">the</word>
<word id="word_237">arrow</word>
<word id="word_238">from</word>
<word id="word_239">here</word>
<word id="word_240">that</word>
<word id="word_241">is</word>
<word id="word_242">love</word>
<word id="word_243">for</word>
<word id="word_244">you</word>
<word id="word_245">.</word>
<word id="word_246">thanks</word>
<word id="word_247">,</word>
<word id="word_248">all</word>
<word id="word_249">done</word>
</words>
