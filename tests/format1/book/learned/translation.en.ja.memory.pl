spacing(en, ja, false, false).
opening(en, ja, upper, true, []).
memory('he is 12 years old .', en, ja, mbc4d10c6a66206, 'He is 12 years old .', 'Kare wa 12 sai desu .', []).
memory('he likes tea .', en, ja, me72f9ce1ece2d7, 'He likes tea .', 'Kare wa ocha ga suki desu .', []).
memory('he likes tennis .', en, ja, mca87dcbf23101c, 'He likes tennis .', 'Kare wa tenisu ga suki desu .', []).
memory('he plays tennis .', en, ja, m7201737d4b4431, 'He plays tennis .', 'Kare wa tenisu o shimasu .', []).
memory('hideo likes baseball .', en, ja, mb456398efcb6ce, 'Hideo likes baseball .', 'Hideo wa yakyuu ga suki desu .', []).
memory('is that a camera ?', en, ja, m584e1f8f3d7f50, 'Is that a camera ?', 'Are wa kamera desu ka ?', []).
memory('is that your bag ?', en, ja, m47821ba8d7e3a4, 'Is that your bag ?', 'Are wa anata no kaban desu ka ?', []).
memory('is this a book ?', en, ja, m3506415ec51b00, 'Is this a book ?', 'Kore wa hon desu ka ?', []).
memory('is this my pen ?', en, ja, m867420d6033899, 'Is this my pen ?', 'Kore wa watashi no pen desu ka ?', []).
memory('is this your book ?', en, ja, m7fde1217f7be60, 'Is this your book ?', 'Kore wa anata no hon desu ka ?', []).
memory('is this your pen ?', en, ja, m139daacab48e8f, 'Is this your pen ?', 'Kore wa anata no pen desu ka ?', []).
memory('mike is 13 years old .', en, ja, md7ae06fec8e7aa, 'Mike is 13 years old .', 'Maiku wa 13 sai desu .', []).
memory('mike likes baseball .', en, ja, mbdce3525149b7d, 'Mike likes baseball .', 'Maiku wa yakyuu ga suki desu .', []).
memory('she likes music .', en, ja, m9bc791d4d90be6, 'She likes music .', 'Kanojo wa ongaku ga suki desu .', []).
memory('she likes tennis .', en, ja, me6abfc8d2c2b23, 'She likes tennis .', 'Kanojo wa tenisu ga suki desu .', []).
memory('she plays baseball .', en, ja, m5c5f370d7fe748, 'She plays baseball .', 'Kanojo wa yakyuu o shimasu .', []).
memory('that is a pen .', en, ja, mbe8cfb95721d5e, 'That is a pen .', 'Are wa pen desu .', []).
memory('that is hideo .', en, ja, m53a1282705a227, 'That is Hideo .', 'Are wa Hideo desu .', []).
memory('that is mike .', en, ja, m4813a484615551, 'That is Mike .', 'Are wa Maiku desu .', []).
memory('this is a book .', en, ja, m2720cbe28d5c7d, 'This is a book .', 'Kore wa hon desu .', []).
memory('this is a camera .', en, ja, m6d5b1b6142be9f, 'This is a camera .', 'Kore wa kamera desu .', []).
memory('this is mike .', en, ja, m2c1d1cb26558ea, 'This is Mike .', 'Kore wa Maiku desu .', []).
memory('this is my bag .', en, ja, mbb6cfe518843bd, 'This is my bag .', 'Kore wa watashi no kaban desu .', []).
