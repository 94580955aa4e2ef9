% en to ja: 72 rules from 23 pairs, by the default method.
transfer(r60e998dfbf704c, [en-[he], ja-[kare]], [from(en), cost(-133), seen(4, 4)]).
transfer(r0e70c9c664718d, [en-[likes], ja-[ga, suki]], [from(en), cost(-209), seen(6, 4)]).
transfer(rb00a80014eb2e6, [en-[likes], ja-[wa]], [from(en), cost(308), seen(6, 2)]).
transfer(r8d658cf4d9eeeb, [en-[likes, tennis], ja-[wa, tenisu, ga, suki]], [from(en), cost(-565), seen(2, 2)]).
transfer(rd2c3c841d46fd9, [en-[likes, tennis, '.'], ja-[wa, tenisu, ga, suki, desu, '.']], [from(en), cost(-893), seen(2, 2)]).
transfer(rdb5f154776a52f, [en-[tennis], ja-[wa, tenisu]], [from(en), cost(-169), seen(3, 3)]).
transfer(r25d5a94e45e0e4, [en-['.'], ja-[desu, '.']], [from(en), cost(-106), seen(17, 11)]).
transfer(r65669ce5e3282c, [en-['.'], ja-['.']], [from(en), cost(-13), seen(17, 8)]).
transfer(re8e563974e4657, [en-['.'], ja-[suki, desu, '.']], [from(en), cost(44), seen(17, 2)]).
transfer(rc3bd2aa693d866, [en-['.'], ja-[shimasu, '.']], [from(en), cost(211), seen(17, 1)]).
transfer(rf082d9ef15d4e6, [en-[span(0), tennis], ja-[wa, tenisu, span(0)]], [from(en), cost(-44), seen(3, 3), widest(3)]).
transfer(r6f5f11eb9bf495, [en-[likes, span(0)], ja-[span(0), ga, suki]], [from(en), cost(-80), seen(2, 2), widest(3)]).
transfer(r4a01f2e7cd759c, [en-[tea], ja-[ocha, ga, suki]], [from(en), cost(-107), seen(1, 1)]).
transfer(re549595f856ebe, [en-[tea], ja-[ocha, ga]], [from(en), cost(35), seen(1, 1)]).
transfer(rc7311274745083, [en-[tea], ja-[ocha]], [from(en), cost(69), seen(1, 1)]).
transfer(r907bb6ce697459, [en-[tea, '.'], ja-[ocha, ga, suki, desu, '.']], [from(en), cost(-483), seen(1, 1)]).
transfer(re6431a21085f34, [en-[she], ja-[kanojo]], [from(en), cost(-153), seen(3, 3)]).
transfer(re0268cc2863b09, [en-[music], ja-[ongaku, ga, suki]], [from(en), cost(-141), seen(1, 1)]).
transfer(rfb8b508a8b0dcd, [en-[music], ja-[ongaku, ga]], [from(en), cost(1), seen(1, 1)]).
transfer(r50241d2ac368a4, [en-[music], ja-[ongaku]], [from(en), cost(35), seen(1, 1)]).
transfer(r6ba1539cc208ba, [en-[music, '.'], ja-[ongaku, ga, suki, desu, '.']], [from(en), cost(-517), seen(1, 1)]).
transfer(r76f0cc932083f9, [en-[hideo], ja-['Hideo']], [from(en), cost(-107), seen(2, 2)]).
transfer(re40f11a5f439bb, [en-[likes, baseball], ja-[wa, yakyuu, ga, suki, desu]], [from(en), cost(-741), seen(2, 2)]).
transfer(r808eccc63a5716, [en-[likes, baseball, '.'], ja-[wa, yakyuu, ga, suki, desu, '.']], [from(en), cost(-893), seen(2, 2)]).
transfer(ra66bc6576cf403, [en-[span(0), baseball], ja-[wa, yakyuu, span(0), desu]], [from(en), cost(-155), seen(3, 2), widest(3)]).
transfer(ra95f481e0f3299, [en-[mike], ja-['Maiku']], [from(en), cost(-150), seen(4, 4)]).
transfer(r3bea269a7b8db0, [en-[that], ja-[are]], [from(en), cost(-100), seen(5, 5)]).
transfer(r07720e854e78f6, [en-[that, 'is'], ja-[are, wa]], [from(en), cost(-141), seen(3, 2)]).
transfer(r818d91d867e659, [en-['is'], ja-[wa]], [from(en), cost(43), seen(15, 6)]).
transfer(r743f9aeb84cb56, [en-['is'], ja-[]], [from(en), cost(582), seen(15, 6)]).
transfer(r5c4988fac6cbc7, [en-['is'], ja-[]], [from(en), cost(377), seen(6, 6), guard(before, ['<edge>'])]).
transfer(r1adbf0ab7c378b, [en-['is', mike], ja-[wa, 'Maiku']], [from(en), cost(-255), seen(2, 2)]).
transfer(r8a87dffa7876a9, [en-['is', mike, '.'], ja-[wa, 'Maiku', desu, '.']], [from(en), cost(-475), seen(2, 2)]).
transfer(r4f52a7fae89644, [en-[mike, '.'], ja-['Maiku', desu, '.']], [from(en), cost(-327), seen(2, 2)]).
transfer(r94b41c86c4e67b, [en-[this], ja-[kore]], [from(en), cost(-125), seen(8, 8)]).
transfer(r54e96c121be62d, [en-[this, 'is'], ja-[kore, wa]], [from(en), cost(-133), seen(4, 2)]).
transfer(rdb57c844b593f4, [en-[this, 'is', a], ja-[kore, wa]], [from(en), cost(-100), seen(2, 2)]).
transfer(rd80a951ea33b4c, [en-['is', a], ja-[wa]], [from(en), cost(100), seen(3, 3)]).
transfer(r283def7bca4fd1, [en-[camera], ja-[kamera]], [from(en), cost(-123), seen(2, 2)]).
transfer(rce423e8bc65d04, [en-[book], ja-[hon]], [from(en), cost(-99), seen(3, 3)]).
transfer(r9ccd8ab5eab08b, [en-[pen], ja-[pen]], [from(en), cost(-100), seen(3, 3)]).
transfer(rec16e8d3b46f89, [en-['is', this], ja-[kore]], [from(en), cost(234), seen(4, 4)]).
transfer(re60b887eadabd7, [en-[a], ja-[wa]], [from(en), cost(175), seen(5, 2)]).
transfer(r44e6ac12174955, [en-[book, '?'], ja-[no, hon, desu, ka, '?']], [from(en), cost(-286), seen(2, 1)]).
transfer(ra7fecda6a89167, [en-['?'], ja-[desu, ka, '?']], [from(en), cost(-217), seen(6, 3)]).
transfer(rfad11fcc1a6a5a, [en-['is', that], ja-[are]], [from(en), cost(304), seen(2, 2)]).
transfer(rf0fb15a2ca4884, [en-['is', this, your], ja-[kore, wa, anata]], [from(en), cost(-404), seen(2, 2)]).
transfer(r199afde5a1603d, [en-[this, your], ja-[kore, wa, anata]], [from(en), cost(-289), seen(2, 2)]).
transfer(rc5ad8d28900541, [en-[your], ja-[wa, anata]], [from(en), cost(-164), seen(3, 3)]).
transfer(rfd9ddeb8d03be4, [en-[span(0), '?'], ja-[no, span(0), desu, ka, '?']], [from(en), cost(-128), seen(2, 2), widest(3)]).
transfer(r1867067ea6d8dc, [en-[pen, '?'], ja-[no, pen, desu, ka, '?']], [from(en), cost(-358), seen(2, 1)]).
transfer(rc974270ef725ce, [en-[my], ja-[watashi]], [from(en), cost(-140), seen(2, 2)]).
transfer(r5b229028a99be6, [en-[my, pen, '?'], ja-[wa, watashi, no, pen, desu, ka, '?']], [from(en), cost(-675), seen(1, 1)]).
transfer(r4c5dd593327162, [en-[bag], ja-[no, kaban]], [from(en), cost(-241), seen(2, 2)]).
transfer(ra22dde55a94dc5, [en-[plays], ja-[o, shimasu]], [from(en), cost(-22), seen(2, 1)]).
transfer(r1c02dd83b0fff9, [en-[plays], ja-[o]], [from(en), cost(-3), seen(2, 2)]).
transfer(r7c58fc248cba55, [en-[plays, tennis], ja-[wa, tenisu, o]], [from(en), cost(-263), seen(1, 1)]).
transfer(rc880b5c7bbe597, [en-[plays, tennis, '.'], ja-[wa, tenisu, o, shimasu, '.']], [from(en), cost(-656), seen(1, 1)]).
transfer(r3557f9ee46e55a, [en-[plays, baseball], ja-[wa, yakyuu, o, shimasu]], [from(en), cost(-505), seen(1, 1)]).
transfer(ra9b97ee6b4d688, [en-['is', word('A', [number])], ja-[wa, word('A')]], [from(en), cost(-35), seen(2, 2)]).
transfer(rb60a100ec50a8c, [en-['is', word('A', [number]), years], ja-[wa, word('A'), sai]], [from(en), cost(-221), seen(2, 2)]).
transfer(r0bd5a73ff53e14, [en-['is', word('A', [number]), years, old], ja-[wa, word('A'), sai, desu]], [from(en), cost(-377), seen(2, 2)]).
transfer(rf71df960ca8dcf, [en-['is', word('A', [number]), years, old, '.'], ja-[wa, word('A'), sai, desu, '.']], [from(en), cost(-529), seen(2, 2)]).
transfer(r2374c37c9f2787, [en-[word('A', [number])], ja-[word('A')]], [from(en), cost(113), seen(2, 2)]).
transfer(r4bdba6099bc337, [en-[word('A', [number]), years], ja-[word('A'), sai]], [from(en), cost(-73), seen(2, 2)]).
transfer(ra480739473afe4, [en-[word('A', [number]), years, old], ja-[word('A'), sai, desu]], [from(en), cost(-229), seen(2, 2)]).
transfer(r34caae724a6aca, [en-[word('A', [number]), years, old, '.'], ja-[word('A'), sai, desu, '.']], [from(en), cost(-381), seen(2, 2)]).
transfer(r125fb0c5056c4d, [en-[years], ja-[sai]], [from(en), cost(-73), seen(2, 2)]).
transfer(rcf022a772b999a, [en-[years, old], ja-[sai, desu]], [from(en), cost(-229), seen(2, 2)]).
transfer(r882bec52768b69, [en-[years, old, '.'], ja-[sai, desu, '.']], [from(en), cost(-381), seen(2, 2)]).
transfer(rff197c38efbc68, [en-[old], ja-[desu]], [from(en), cost(-43), seen(2, 2)]).
transfer(rf9d4aeaa87b453, [en-[old, '.'], ja-[desu, '.']], [from(en), cost(-64), seen(2, 2)]).
transfer(rc341fae6bc16de, [en-[likes], ja-[ga, suki, desu]], [from(en), cost(462), seen(7, 7)]).
transfer(r7037656a959ab3, [en-[golf], ja-[gorufu]], [from(en), cost(510), seen(1, 1)]).
transfer(r35966bdccd8d82, [en-[likes, golf], ja-[gorufu, ga, suki, desu]], [from(en), cost(510), seen(1, 1)]).
transfer(r383d9cbfacc01d, [en-[likes, golf], ja-[gorufu, ga, suki]], [from(en), cost(510), seen(1, 1)]).
transfer(r1c9b59d47d7815, [en-[he, likes, golf], ja-[kare, wa, gorufu, ga, suki, desu]], [from(en), cost(510), seen(1, 1)]).
transfer(re7f0dbac831f86, [en-[he, likes, golf, '.'], ja-[kare, wa, gorufu, ga, suki, desu, '.']], [from(en), cost(-4000), seen(1, 1), guard(before, ['<edge>', '.', '!', '?', '。'])]).
transfer(rfa69786aad2ce5, [en-[span(0), likes, golf, '.'], ja-[span(0), wa, gorufu, ga, suki, desu, '.']], [from(en), cost(-3500), seen(1, 1), widest(2), guard(before, ['<edge>', '.', '!', '?', '。'])]).
transfer(r96b9e6bb9db13b, [en-[he, likes, span(0), '.'], ja-[kare, wa, span(0), ga, suki, desu, '.']], [from(en), cost(-3500), seen(1, 1), widest(2), guard(before, ['<edge>', '.', '!', '?', '。'])]).
