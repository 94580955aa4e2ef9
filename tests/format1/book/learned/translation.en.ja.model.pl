search_settings(en, ja, [beam(6), tries(10), margin(900), glue(0)]).
expectation_weight(en, ja, 300).
template_settings(en, ja, [8, 1, 1, 1, 1], [200, 60, -150, -90, -40, 160, 30, 55, -40, 140, 110]).
confidence_model(en, ja, [bias-1.0, length-0.0, gaps-(-2.0), novelty-(-0.5), likeness-2.0, share-(-0.35), rules-0.0, doubt-(-0.8), surprise-(-0.8), worst-(-0.6), mean_surprise-0.0, whole-0.0]).
aligned_pair(en, ja, mca87dcbf23101c, 'he likes tennis .', 'kare wa tenisu ga suki desu .', '0 0 1 3 1 4 2 1 2 2 3 5 3 6').
aligned_pair(en, ja, me72f9ce1ece2d7, 'he likes tea .', 'kare wa ocha ga suki desu .', '0 0 1 1 2 2 3 6').
aligned_pair(en, ja, me6abfc8d2c2b23, 'she likes tennis .', 'kanojo wa tenisu ga suki desu .', '0 0 1 3 1 4 2 1 2 2 3 5 3 6').
aligned_pair(en, ja, m9bc791d4d90be6, 'she likes music .', 'kanojo wa ongaku ga suki desu .', '0 0 1 1 2 2 3 6').
aligned_pair(en, ja, mb456398efcb6ce, 'hideo likes baseball .', 'Hideo wa yakyuu ga suki desu .', '0 0 1 3 1 4 2 1 2 2 2 5 3 6').
aligned_pair(en, ja, mbdce3525149b7d, 'mike likes baseball .', 'Maiku wa yakyuu ga suki desu .', '0 0 1 3 1 4 2 1 2 2 2 5 3 6').
aligned_pair(en, ja, m4813a484615551, 'that is mike .', 'are wa Maiku desu .', '0 0 1 1 2 2 3 3 3 4').
aligned_pair(en, ja, m53a1282705a227, 'that is hideo .', 'are wa Hideo desu .', '0 0 1 1 2 2 3 3 3 4').
aligned_pair(en, ja, m2c1d1cb26558ea, 'this is mike .', 'kore wa Maiku desu .', '0 0 1 1 2 2 3 3 3 4').
aligned_pair(en, ja, m6d5b1b6142be9f, 'this is a camera .', 'kore wa kamera desu .', '0 0 1 1 2 1 3 2 4 3 4 4').
aligned_pair(en, ja, m2720cbe28d5c7d, 'this is a book .', 'kore wa hon desu .', '0 0 1 1 2 1 3 2 4 3 4 4').
aligned_pair(en, ja, mbe8cfb95721d5e, 'that is a pen .', 'are wa pen desu .', '0 0 1 1 2 1 3 2 4 3 4 4').
aligned_pair(en, ja, m3506415ec51b00, 'is this a book ?', 'kore wa hon desu ka ?', '1 0 2 1 3 2 4 3 4 4 4 5').
aligned_pair(en, ja, m584e1f8f3d7f50, 'is that a camera ?', 'are wa kamera desu ka ?', '1 0 2 1 3 2 4 3 4 4 4 5').
aligned_pair(en, ja, m7fde1217f7be60, 'is this your book ?', 'kore wa anata no hon desu ka ?', '1 0 2 1 2 2 3 4 4 3 4 5 4 6 4 7').
aligned_pair(en, ja, m139daacab48e8f, 'is this your pen ?', 'kore wa anata no pen desu ka ?', '1 0 2 1 2 2 3 4 4 3 4 5 4 6 4 7').
aligned_pair(en, ja, m867420d6033899, 'is this my pen ?', 'kore wa watashi no pen desu ka ?', '1 0 2 2 3 4 4 1 4 3 4 5 4 6 4 7').
aligned_pair(en, ja, m47821ba8d7e3a4, 'is that your bag ?', 'are wa anata no kaban desu ka ?', '1 0 2 1 2 2 3 3 3 4 4 5 4 6 4 7').
aligned_pair(en, ja, mbb6cfe518843bd, 'this is my bag .', 'kore wa watashi no kaban desu .', '0 0 1 1 2 2 3 3 3 4 4 5 4 6').
aligned_pair(en, ja, m7201737d4b4431, 'he plays tennis .', 'kare wa tenisu o shimasu .', '0 0 1 3 2 1 2 2 3 5').
aligned_pair(en, ja, m5c5f370d7fe748, 'she plays baseball .', 'kanojo wa yakyuu o shimasu .', '0 0 1 3 2 1 2 2 2 4 3 5').
aligned_pair(en, ja, mbc4d10c6a66206, 'he is <number> years old .', 'kare wa <number> sai desu .', '0 0 1 1 2 2 3 3 4 4 5 5').
aligned_pair(en, ja, md7ae06fec8e7aa, 'mike is <number> years old .', 'Maiku wa <number> sai desu .', '0 0 1 1 2 2 3 3 4 4 5 5').
fluency_model(en, ja, 'en>ja').
ngram('en>ja', '.', 404, 'en>ja .').
ngram('en>ja .', '</s>', 156, 'en>ja').
ngram('en>ja', '</s>', 404, 'en>ja').
ngram('en>ja', '<number>', 373, 'en>ja <number>').
ngram('en>ja <number>', sai, 77, 'en>ja <number> sai').
ngram('en>ja <number> sai', desu, 39, 'en>ja <number> sai desu').
ngram('en>ja <number> sai desu', '.', 27, 'en>ja sai desu .').
ngram('en>ja', '<placeholder>', 425, 'en>ja').
ngram('en>ja', '<s>', 0, 'en>ja <s>').
ngram('en>ja <s>', 'Hideo', 381, 'en>ja <s> Hideo').
ngram('en>ja <s> Hideo', wa, 67, 'en>ja <s> Hideo wa').
ngram('en>ja <s> Hideo wa', yakyuu, 44, 'en>ja Hideo wa yakyuu').
ngram('en>ja <s>', 'Maiku', 393, 'en>ja <s> Maiku').
ngram('en>ja <s> Maiku', wa, 87, 'en>ja <s> Maiku wa').
ngram('en>ja <s> Maiku wa', '<number>', 119, 'en>ja Maiku wa <number>').
ngram('en>ja <s> Maiku wa', yakyuu, 104, 'en>ja Maiku wa yakyuu').
ngram('en>ja <s>', are, 157, 'en>ja <s> are').
ngram('en>ja <s> are', wa, 3, 'en>ja <s> are wa').
ngram('en>ja <s> are wa', 'Hideo', 204, 'en>ja are wa Hideo').
ngram('en>ja <s> are wa', 'Maiku', 205, 'en>ja are wa Maiku').
ngram('en>ja <s> are wa', anata, 204, 'en>ja are wa anata').
ngram('en>ja <s> are wa', kamera, 204, 'en>ja are wa kamera').
ngram('en>ja <s> are wa', pen, 204, 'en>ja are wa pen').
ngram('en>ja <s>', kanojo, 211, 'en>ja <s> kanojo').
ngram('en>ja <s> kanojo', wa, 5, 'en>ja <s> kanojo wa').
ngram('en>ja <s> kanojo wa', ongaku, 157, 'en>ja kanojo wa ongaku').
ngram('en>ja <s> kanojo wa', tenisu, 157, 'en>ja kanojo wa tenisu').
ngram('en>ja <s> kanojo wa', yakyuu, 135, 'en>ja kanojo wa yakyuu').
ngram('en>ja <s>', kare, 181, 'en>ja <s> kare').
ngram('en>ja <s> kare', wa, 4, 'en>ja <s> kare wa').
ngram('en>ja <s> kare wa', '<number>', 163, 'en>ja kare wa <number>').
ngram('en>ja <s> kare wa', ocha, 162, 'en>ja kare wa ocha').
ngram('en>ja <s> kare wa', tenisu, 211, 'en>ja kare wa tenisu').
ngram('en>ja <s>', kore, 108, 'en>ja <s> kore').
ngram('en>ja <s> kore', wa, 2, 'en>ja <s> kore wa').
ngram('en>ja <s> kore wa', 'Maiku', 211, 'en>ja kore wa Maiku').
ngram('en>ja <s> kore wa', anata, 245, 'en>ja kore wa anata').
ngram('en>ja <s> kore wa', hon, 246, 'en>ja kore wa hon').
ngram('en>ja <s> kore wa', kamera, 209, 'en>ja kore wa kamera').
ngram('en>ja <s> kore wa', watashi, 243, 'en>ja kore wa watashi').
ngram('en>ja', '<unknown>', 425, 'en>ja').
ngram('en>ja', '?', 373, 'en>ja ?').
ngram('en>ja ?', '</s>', 78, 'en>ja').
ngram('en>ja', 'Hideo', 404, 'en>ja Hideo').
ngram('en>ja Hideo', desu, 116, 'en>ja Hideo desu').
ngram('en>ja Hideo desu', '.', 28, 'en>ja Hideo desu .').
ngram('en>ja Hideo desu .', '</s>', 2, 'en>ja').
ngram('en>ja Hideo', wa, 123, 'en>ja Hideo wa').
ngram('en>ja Hideo wa', yakyuu, 88, 'en>ja Hideo wa yakyuu').
ngram('en>ja Hideo wa yakyuu', ga, 53, 'en>ja wa yakyuu ga').
ngram('en>ja', 'Maiku', 404, 'en>ja Maiku').
ngram('en>ja Maiku', desu, 116, 'en>ja Maiku desu').
ngram('en>ja Maiku desu', '.', 28, 'en>ja Maiku desu .').
ngram('en>ja Maiku desu .', '</s>', 3, 'en>ja').
ngram('en>ja Maiku', wa, 123, 'en>ja Maiku wa').
ngram('en>ja Maiku wa', '<number>', 172, 'en>ja Maiku wa <number>').
ngram('en>ja Maiku wa <number>', sai, 32, 'en>ja wa <number> sai').
ngram('en>ja Maiku wa', yakyuu, 134, 'en>ja Maiku wa yakyuu').
ngram('en>ja Maiku wa yakyuu', ga, 53, 'en>ja wa yakyuu ga').
ngram('en>ja', anata, 373, 'en>ja anata').
ngram('en>ja anata', no, 78, 'en>ja anata no').
ngram('en>ja anata no', hon, 175, 'en>ja anata no hon').
ngram('en>ja anata no hon', desu, 33, 'en>ja no hon desu').
ngram('en>ja anata no', kaban, 177, 'en>ja anata no kaban').
ngram('en>ja anata no kaban', desu, 26, 'en>ja no kaban desu').
ngram('en>ja anata no', pen, 179, 'en>ja anata no pen').
ngram('en>ja anata no pen', desu, 41, 'en>ja no pen desu').
ngram('en>ja', are, 373, 'en>ja are').
ngram('en>ja are', wa, 66, 'en>ja are wa').
ngram('en>ja are wa', 'Hideo', 246, 'en>ja are wa Hideo').
ngram('en>ja are wa Hideo', desu, 34, 'en>ja wa Hideo desu').
ngram('en>ja are wa', 'Maiku', 248, 'en>ja are wa Maiku').
ngram('en>ja are wa Maiku', desu, 42, 'en>ja wa Maiku desu').
ngram('en>ja are wa', anata, 245, 'en>ja are wa anata').
ngram('en>ja are wa anata', no, 32, 'en>ja wa anata no').
ngram('en>ja are wa', kamera, 245, 'en>ja are wa kamera').
ngram('en>ja are wa kamera', desu, 26, 'en>ja wa kamera desu').
ngram('en>ja are wa', pen, 246, 'en>ja are wa pen').
ngram('en>ja are wa pen', desu, 33, 'en>ja wa pen desu').
ngram('en>ja', desu, 182, 'en>ja desu').
ngram('en>ja desu', '.', 44, 'en>ja desu .').
ngram('en>ja desu .', '</s>', 3, 'en>ja').
ngram('en>ja desu', ka, 117, 'en>ja desu ka').
ngram('en>ja desu ka', '?', 4, 'en>ja desu ka ?').
ngram('en>ja desu ka ?', '</s>', 3, 'en>ja').
ngram('en>ja', ga, 246, 'en>ja ga').
ngram('en>ja ga', suki, 8, 'en>ja ga suki').
ngram('en>ja ga suki', desu, 4, 'en>ja ga suki desu').
ngram('en>ja ga suki desu', '.', 2, 'en>ja suki desu .').
ngram('en>ja', hon, 404, 'en>ja hon').
ngram('en>ja hon', desu, 112, 'en>ja hon desu').
ngram('en>ja hon desu', '.', 50, 'en>ja hon desu .').
ngram('en>ja hon desu .', '</s>', 2, 'en>ja').
ngram('en>ja hon desu', ka, 102, 'en>ja hon desu ka').
ngram('en>ja hon desu ka', '?', 4, 'en>ja desu ka ?').
ngram('en>ja', ka, 373, 'en>ja ka').
ngram('en>ja ka', '?', 77, 'en>ja ka ?').
ngram('en>ja ka ?', '</s>', 47, 'en>ja').
ngram('en>ja', kaban, 373, 'en>ja kaban').
ngram('en>ja kaban', desu, 62, 'en>ja kaban desu').
ngram('en>ja kaban desu', '.', 51, 'en>ja kaban desu .').
ngram('en>ja kaban desu .', '</s>', 2, 'en>ja').
ngram('en>ja kaban desu', ka, 100, 'en>ja kaban desu ka').
ngram('en>ja kaban desu ka', '?', 2, 'en>ja desu ka ?').
ngram('en>ja', kamera, 373, 'en>ja kamera').
ngram('en>ja kamera', desu, 62, 'en>ja kamera desu').
ngram('en>ja kamera desu', '.', 51, 'en>ja kamera desu .').
ngram('en>ja kamera desu .', '</s>', 2, 'en>ja').
ngram('en>ja kamera desu', ka, 100, 'en>ja kamera desu ka').
ngram('en>ja kamera desu ka', '?', 2, 'en>ja desu ka ?').
ngram('en>ja', kanojo, 373, 'en>ja kanojo').
ngram('en>ja kanojo', wa, 66, 'en>ja kanojo wa').
ngram('en>ja kanojo wa', ongaku, 205, 'en>ja kanojo wa ongaku').
ngram('en>ja kanojo wa ongaku', ga, 24, 'en>ja wa ongaku ga').
ngram('en>ja kanojo wa', tenisu, 206, 'en>ja kanojo wa tenisu').
ngram('en>ja kanojo wa tenisu', ga, 53, 'en>ja wa tenisu ga').
ngram('en>ja kanojo wa', yakyuu, 156, 'en>ja kanojo wa yakyuu').
ngram('en>ja kanojo wa yakyuu', o, 57, 'en>ja wa yakyuu o').
ngram('en>ja', kare, 373, 'en>ja kare').
ngram('en>ja kare', wa, 66, 'en>ja kare wa').
ngram('en>ja kare wa', '<number>', 206, 'en>ja kare wa <number>').
ngram('en>ja kare wa <number>', sai, 32, 'en>ja wa <number> sai').
ngram('en>ja kare wa', ocha, 205, 'en>ja kare wa ocha').
ngram('en>ja kare wa ocha', ga, 24, 'en>ja wa ocha ga').
ngram('en>ja kare wa', tenisu, 206, 'en>ja kare wa tenisu').
ngram('en>ja kare wa tenisu', ga, 93, 'en>ja wa tenisu ga').
ngram('en>ja kare wa tenisu', o, 100, 'en>ja wa tenisu o').
ngram('en>ja', kore, 373, 'en>ja kore').
ngram('en>ja kore', wa, 66, 'en>ja kore wa').
ngram('en>ja kore wa', 'Maiku', 248, 'en>ja kore wa Maiku').
ngram('en>ja kore wa Maiku', desu, 42, 'en>ja wa Maiku desu').
ngram('en>ja kore wa', anata, 245, 'en>ja kore wa anata').
ngram('en>ja kore wa anata', no, 56, 'en>ja wa anata no').
ngram('en>ja kore wa', hon, 246, 'en>ja kore wa hon').
ngram('en>ja kore wa hon', desu, 59, 'en>ja wa hon desu').
ngram('en>ja kore wa', kamera, 245, 'en>ja kore wa kamera').
ngram('en>ja kore wa kamera', desu, 26, 'en>ja wa kamera desu').
ngram('en>ja kore wa', watashi, 243, 'en>ja kore wa watashi').
ngram('en>ja kore wa watashi', no, 44, 'en>ja wa watashi no').
ngram('en>ja', no, 404, 'en>ja no').
ngram('en>ja no', hon, 227, 'en>ja no hon').
ngram('en>ja no hon', desu, 63, 'en>ja no hon desu').
ngram('en>ja no hon desu', ka, 50, 'en>ja hon desu ka').
ngram('en>ja no', kaban, 234, 'en>ja no kaban').
ngram('en>ja no kaban', desu, 48, 'en>ja no kaban desu').
ngram('en>ja no kaban desu', '.', 58, 'en>ja kaban desu .').
ngram('en>ja no kaban desu', ka, 87, 'en>ja kaban desu ka').
ngram('en>ja no', pen, 239, 'en>ja no pen').
ngram('en>ja no pen', desu, 81, 'en>ja no pen desu').
ngram('en>ja no pen desu', ka, 93, 'en>ja pen desu ka').
ngram('en>ja', o, 404, 'en>ja o').
ngram('en>ja o', shimasu, 153, 'en>ja o shimasu').
ngram('en>ja o shimasu', '.', 59, 'en>ja o shimasu .').
ngram('en>ja o shimasu .', '</s>', 74, 'en>ja').
ngram('en>ja', ocha, 373, 'en>ja ocha').
ngram('en>ja ocha', ga, 70, 'en>ja ocha ga').
ngram('en>ja ocha ga', suki, 5, 'en>ja ocha ga suki').
ngram('en>ja ocha ga suki', desu, 2, 'en>ja ga suki desu').
ngram('en>ja', ongaku, 373, 'en>ja ongaku').
ngram('en>ja ongaku', ga, 70, 'en>ja ongaku ga').
ngram('en>ja ongaku ga', suki, 5, 'en>ja ongaku ga suki').
ngram('en>ja ongaku ga suki', desu, 2, 'en>ja ga suki desu').
ngram('en>ja', pen, 404, 'en>ja pen').
ngram('en>ja pen', desu, 112, 'en>ja pen desu').
ngram('en>ja pen desu', '.', 51, 'en>ja pen desu .').
ngram('en>ja pen desu .', '</s>', 2, 'en>ja').
ngram('en>ja pen desu', ka, 100, 'en>ja pen desu ka').
ngram('en>ja pen desu ka', '?', 4, 'en>ja desu ka ?').
ngram('en>ja', sai, 373, 'en>ja sai').
ngram('en>ja sai', desu, 62, 'en>ja sai desu').
ngram('en>ja sai desu', '.', 28, 'en>ja sai desu .').
ngram('en>ja sai desu .', '</s>', 3, 'en>ja').
ngram('en>ja', shimasu, 373, 'en>ja shimasu').
ngram('en>ja shimasu', '.', 78, 'en>ja shimasu .').
ngram('en>ja shimasu .', '</s>', 79, 'en>ja').
ngram('en>ja', suki, 373, 'en>ja suki').
ngram('en>ja suki', desu, 62, 'en>ja suki desu').
ngram('en>ja suki desu', '.', 28, 'en>ja suki desu .').
ngram('en>ja suki desu .', '</s>', 0, 'en>ja').
ngram('en>ja', tenisu, 373, 'en>ja tenisu').
ngram('en>ja tenisu', ga, 130, 'en>ja tenisu ga').
ngram('en>ja tenisu ga', suki, 5, 'en>ja tenisu ga suki').
ngram('en>ja tenisu ga suki', desu, 3, 'en>ja ga suki desu').
ngram('en>ja tenisu', o, 145, 'en>ja tenisu o').
ngram('en>ja tenisu o', shimasu, 78, 'en>ja tenisu o shimasu').
ngram('en>ja tenisu o shimasu', '.', 32, 'en>ja o shimasu .').
ngram('en>ja', wa, 209, 'en>ja wa').
ngram('en>ja wa', '<number>', 334, 'en>ja wa <number>').
ngram('en>ja wa <number>', sai, 59, 'en>ja wa <number> sai').
ngram('en>ja wa <number> sai', desu, 36, 'en>ja <number> sai desu').
ngram('en>ja wa', 'Hideo', 337, 'en>ja wa Hideo').
ngram('en>ja wa Hideo', desu, 64, 'en>ja wa Hideo desu').
ngram('en>ja wa Hideo desu', '.', 16, 'en>ja Hideo desu .').
ngram('en>ja wa', 'Maiku', 346, 'en>ja wa Maiku').
ngram('en>ja wa Maiku', desu, 83, 'en>ja wa Maiku desu').
ngram('en>ja wa Maiku desu', '.', 27, 'en>ja Maiku desu .').
ngram('en>ja wa', anata, 334, 'en>ja wa anata').
ngram('en>ja wa anata', no, 59, 'en>ja wa anata no').
ngram('en>ja wa anata no', hon, 144, 'en>ja anata no hon').
ngram('en>ja wa anata no', kaban, 146, 'en>ja anata no kaban').
ngram('en>ja wa anata no', pen, 146, 'en>ja anata no pen').
ngram('en>ja wa', hon, 337, 'en>ja wa hon').
ngram('en>ja wa hon', desu, 63, 'en>ja wa hon desu').
ngram('en>ja wa hon desu', '.', 57, 'en>ja hon desu .').
ngram('en>ja wa hon desu', ka, 88, 'en>ja hon desu ka').
ngram('en>ja wa', kamera, 334, 'en>ja wa kamera').
ngram('en>ja wa kamera', desu, 48, 'en>ja wa kamera desu').
ngram('en>ja wa kamera desu', '.', 58, 'en>ja kamera desu .').
ngram('en>ja wa kamera desu', ka, 87, 'en>ja kamera desu ka').
ngram('en>ja wa', ocha, 326, 'en>ja wa ocha').
ngram('en>ja wa ocha', ga, 43, 'en>ja wa ocha ga').
ngram('en>ja wa ocha ga', suki, 3, 'en>ja ocha ga suki').
ngram('en>ja wa', ongaku, 326, 'en>ja wa ongaku').
ngram('en>ja wa ongaku', ga, 43, 'en>ja wa ongaku ga').
ngram('en>ja wa ongaku ga', suki, 3, 'en>ja ongaku ga suki').
ngram('en>ja wa', pen, 337, 'en>ja wa pen').
ngram('en>ja wa pen', desu, 63, 'en>ja wa pen desu').
ngram('en>ja wa pen desu', '.', 28, 'en>ja pen desu .').
ngram('en>ja wa', tenisu, 334, 'en>ja wa tenisu').
ngram('en>ja wa tenisu', ga, 111, 'en>ja wa tenisu ga').
ngram('en>ja wa tenisu ga', suki, 5, 'en>ja tenisu ga suki').
ngram('en>ja wa tenisu', o, 126, 'en>ja wa tenisu o').
ngram('en>ja wa tenisu o', shimasu, 40, 'en>ja tenisu o shimasu').
ngram('en>ja wa', watashi, 326, 'en>ja wa watashi').
ngram('en>ja wa watashi', no, 47, 'en>ja wa watashi no').
ngram('en>ja wa watashi no', kaban, 111, 'en>ja watashi no kaban').
ngram('en>ja wa watashi no', pen, 112, 'en>ja watashi no pen').
ngram('en>ja wa', yakyuu, 185, 'en>ja wa yakyuu').
ngram('en>ja wa yakyuu', ga, 111, 'en>ja wa yakyuu ga').
ngram('en>ja wa yakyuu ga', suki, 5, 'en>ja yakyuu ga suki').
ngram('en>ja wa yakyuu', o, 126, 'en>ja wa yakyuu o').
ngram('en>ja wa yakyuu o', shimasu, 40, 'en>ja yakyuu o shimasu').
ngram('en>ja', watashi, 373, 'en>ja watashi').
ngram('en>ja watashi', no, 78, 'en>ja watashi no').
ngram('en>ja watashi no', kaban, 151, 'en>ja watashi no kaban').
ngram('en>ja watashi no kaban', desu, 26, 'en>ja no kaban desu').
ngram('en>ja watashi no', pen, 153, 'en>ja watashi no pen').
ngram('en>ja watashi no pen', desu, 41, 'en>ja no pen desu').
ngram('en>ja', yakyuu, 373, 'en>ja yakyuu').
ngram('en>ja yakyuu', ga, 130, 'en>ja yakyuu ga').
ngram('en>ja yakyuu ga', suki, 5, 'en>ja yakyuu ga suki').
ngram('en>ja yakyuu ga suki', desu, 3, 'en>ja ga suki desu').
ngram('en>ja yakyuu', o, 145, 'en>ja yakyuu o').
ngram('en>ja yakyuu o', shimasu, 78, 'en>ja yakyuu o shimasu').
ngram('en>ja yakyuu o shimasu', '.', 32, 'en>ja o shimasu .').
backoff('en>ja .', 22, 'en>ja').
backoff('en>ja <number>', 59, 'en>ja').
backoff('en>ja <number> sai', 37, 'en>ja sai').
backoff('en>ja <number> sai desu', 5, 'en>ja sai desu').
backoff('en>ja <s>', 192, 'en>ja').
backoff('en>ja <s> Hideo', 37, 'en>ja Hideo').
backoff('en>ja <s> Hideo wa', 49, 'en>ja Hideo wa').
backoff('en>ja <s> Maiku', 19, 'en>ja Maiku').
backoff('en>ja <s> Maiku wa', 49, 'en>ja Maiku wa').
backoff('en>ja <s> are', 281, 'en>ja are').
backoff('en>ja <s> are wa', 49, 'en>ja are wa').
backoff('en>ja <s> kanojo', 230, 'en>ja kanojo').
backoff('en>ja <s> kanojo wa', 49, 'en>ja kanojo wa').
backoff('en>ja <s> kare', 259, 'en>ja kare').
backoff('en>ja <s> kare wa', 24, 'en>ja kare wa').
backoff('en>ja <s> kore', 328, 'en>ja kore').
backoff('en>ja <s> kore wa', 14, 'en>ja kore wa').
backoff('en>ja ?', 59, 'en>ja').
backoff('en>ja Hideo', 59, 'en>ja').
backoff('en>ja Hideo desu', 37, 'en>ja desu').
backoff('en>ja Hideo desu .', 49, 'en>ja desu .').
backoff('en>ja Hideo wa', 37, 'en>ja wa').
backoff('en>ja Hideo wa yakyuu', 49, 'en>ja wa yakyuu').
backoff('en>ja Maiku', 59, 'en>ja').
backoff('en>ja Maiku desu', 37, 'en>ja desu').
backoff('en>ja Maiku desu .', 5, 'en>ja desu .').
backoff('en>ja Maiku wa', 37, 'en>ja wa').
backoff('en>ja Maiku wa <number>', 49, 'en>ja wa <number>').
backoff('en>ja Maiku wa yakyuu', 49, 'en>ja wa yakyuu').
backoff('en>ja anata', 59, 'en>ja').
backoff('en>ja anata no', 37, 'en>ja no').
backoff('en>ja anata no hon', 49, 'en>ja no hon').
backoff('en>ja anata no kaban', 49, 'en>ja no kaban').
backoff('en>ja anata no pen', 49, 'en>ja no pen').
backoff('en>ja are', 59, 'en>ja').
backoff('en>ja are wa', 37, 'en>ja wa').
backoff('en>ja are wa Hideo', 49, 'en>ja wa Hideo').
backoff('en>ja are wa Maiku', 49, 'en>ja wa Maiku').
backoff('en>ja are wa anata', 49, 'en>ja wa anata').
backoff('en>ja are wa kamera', 49, 'en>ja wa kamera').
backoff('en>ja are wa pen', 49, 'en>ja wa pen').
backoff('en>ja desu', 300, 'en>ja').
backoff('en>ja desu .', 328, 'en>ja .').
backoff('en>ja desu ka', 259, 'en>ja ka').
backoff('en>ja desu ka ?', 245, 'en>ja ka ?').
backoff('en>ja ga', 259, 'en>ja').
backoff('en>ja ga suki', 259, 'en>ja suki').
backoff('en>ja ga suki desu', 245, 'en>ja suki desu').
backoff('en>ja hon', 22, 'en>ja').
backoff('en>ja hon desu', 25, 'en>ja desu').
backoff('en>ja hon desu .', 49, 'en>ja desu .').
backoff('en>ja hon desu ka', 5, 'en>ja desu ka').
backoff('en>ja ka', 59, 'en>ja').
backoff('en>ja ka ?', 37, 'en>ja ?').
backoff('en>ja kaban', 59, 'en>ja').
backoff('en>ja kaban desu', 37, 'en>ja desu').
backoff('en>ja kaban desu .', 49, 'en>ja desu .').
backoff('en>ja kaban desu ka', 49, 'en>ja desu ka').
backoff('en>ja kamera', 59, 'en>ja').
backoff('en>ja kamera desu', 37, 'en>ja desu').
backoff('en>ja kamera desu .', 49, 'en>ja desu .').
backoff('en>ja kamera desu ka', 49, 'en>ja desu ka').
backoff('en>ja kanojo', 59, 'en>ja').
backoff('en>ja kanojo wa', 37, 'en>ja wa').
backoff('en>ja kanojo wa ongaku', 49, 'en>ja wa ongaku').
backoff('en>ja kanojo wa tenisu', 49, 'en>ja wa tenisu').
backoff('en>ja kanojo wa yakyuu', 49, 'en>ja wa yakyuu').
backoff('en>ja kare', 59, 'en>ja').
backoff('en>ja kare wa', 37, 'en>ja wa').
backoff('en>ja kare wa <number>', 49, 'en>ja wa <number>').
backoff('en>ja kare wa ocha', 49, 'en>ja wa ocha').
backoff('en>ja kare wa tenisu', 49, 'en>ja wa tenisu').
backoff('en>ja kore', 59, 'en>ja').
backoff('en>ja kore wa', 37, 'en>ja wa').
backoff('en>ja kore wa Maiku', 49, 'en>ja wa Maiku').
backoff('en>ja kore wa anata', 5, 'en>ja wa anata').
backoff('en>ja kore wa hon', 5, 'en>ja wa hon').
backoff('en>ja kore wa kamera', 49, 'en>ja wa kamera').
backoff('en>ja kore wa watashi', 5, 'en>ja wa watashi').
backoff('en>ja no', 28, 'en>ja').
backoff('en>ja no hon', 37, 'en>ja hon').
backoff('en>ja no hon desu', 49, 'en>ja hon desu').
backoff('en>ja no kaban', 19, 'en>ja kaban').
backoff('en>ja no kaban desu', 49, 'en>ja kaban desu').
backoff('en>ja no pen', 19, 'en>ja pen').
backoff('en>ja no pen desu', 5, 'en>ja pen desu').
backoff('en>ja o', 22, 'en>ja').
backoff('en>ja o shimasu', 19, 'en>ja shimasu').
backoff('en>ja o shimasu .', 5, 'en>ja shimasu .').
backoff('en>ja ocha', 59, 'en>ja').
backoff('en>ja ocha ga', 37, 'en>ja ga').
backoff('en>ja ocha ga suki', 49, 'en>ja ga suki').
backoff('en>ja ongaku', 59, 'en>ja').
backoff('en>ja ongaku ga', 37, 'en>ja ga').
backoff('en>ja ongaku ga suki', 49, 'en>ja ga suki').
backoff('en>ja pen', 22, 'en>ja').
backoff('en>ja pen desu', 37, 'en>ja desu').
backoff('en>ja pen desu .', 49, 'en>ja desu .').
backoff('en>ja pen desu ka', 5, 'en>ja desu ka').
backoff('en>ja sai', 59, 'en>ja').
backoff('en>ja sai desu', 37, 'en>ja desu').
backoff('en>ja sai desu .', 5, 'en>ja desu .').
backoff('en>ja shimasu', 59, 'en>ja').
backoff('en>ja shimasu .', 37, 'en>ja .').
backoff('en>ja suki', 59, 'en>ja').
backoff('en>ja suki desu', 37, 'en>ja desu').
backoff('en>ja suki desu .', 245, 'en>ja desu .').
backoff('en>ja tenisu', 59, 'en>ja').
backoff('en>ja tenisu ga', 37, 'en>ja ga').
backoff('en>ja tenisu ga suki', 5, 'en>ja ga suki').
backoff('en>ja tenisu o', 37, 'en>ja o').
backoff('en>ja tenisu o shimasu', 49, 'en>ja o shimasu').
backoff('en>ja wa', 49, 'en>ja').
backoff('en>ja wa <number>', 19, 'en>ja <number>').
backoff('en>ja wa <number> sai', 5, 'en>ja <number> sai').
backoff('en>ja wa Hideo', 37, 'en>ja Hideo').
backoff('en>ja wa Hideo desu', 49, 'en>ja Hideo desu').
backoff('en>ja wa Maiku', 19, 'en>ja Maiku').
backoff('en>ja wa Maiku desu', 5, 'en>ja Maiku desu').
backoff('en>ja wa anata', 19, 'en>ja anata').
backoff('en>ja wa anata no', 49, 'en>ja anata no').
backoff('en>ja wa hon', 37, 'en>ja hon').
backoff('en>ja wa hon desu', 49, 'en>ja hon desu').
backoff('en>ja wa kamera', 19, 'en>ja kamera').
backoff('en>ja wa kamera desu', 49, 'en>ja kamera desu').
backoff('en>ja wa ocha', 37, 'en>ja ocha').
backoff('en>ja wa ocha ga', 49, 'en>ja ocha ga').
backoff('en>ja wa ongaku', 37, 'en>ja ongaku').
backoff('en>ja wa ongaku ga', 49, 'en>ja ongaku ga').
backoff('en>ja wa pen', 37, 'en>ja pen').
backoff('en>ja wa pen desu', 49, 'en>ja pen desu').
backoff('en>ja wa tenisu', 25, 'en>ja tenisu').
backoff('en>ja wa tenisu ga', 5, 'en>ja tenisu ga').
backoff('en>ja wa tenisu o', 49, 'en>ja tenisu o').
backoff('en>ja wa watashi', 37, 'en>ja watashi').
backoff('en>ja wa watashi no', 49, 'en>ja watashi no').
backoff('en>ja wa yakyuu', 25, 'en>ja yakyuu').
backoff('en>ja wa yakyuu ga', 5, 'en>ja yakyuu ga').
backoff('en>ja wa yakyuu o', 49, 'en>ja yakyuu o').
backoff('en>ja watashi', 59, 'en>ja').
backoff('en>ja watashi no', 37, 'en>ja no').
backoff('en>ja watashi no kaban', 49, 'en>ja no kaban').
backoff('en>ja watashi no pen', 49, 'en>ja no pen').
backoff('en>ja yakyuu', 59, 'en>ja').
backoff('en>ja yakyuu ga', 37, 'en>ja ga').
backoff('en>ja yakyuu ga suki', 5, 'en>ja ga suki').
backoff('en>ja yakyuu o', 37, 'en>ja o').
backoff('en>ja yakyuu o shimasu', 49, 'en>ja o shimasu').
