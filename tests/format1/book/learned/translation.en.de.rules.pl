% en to de: 14 rules from 3 pairs, by the default method.
transfer(r01c825413bf8da, [en-[delete, word('A', [number])], de-[word('A')]], [from(en), cost(422), seen(3, 3)]).
transfer(r19e89fc8279bb6, [en-[word('A', [number])], de-[word('A')]], [from(en), cost(133), seen(3, 3)]).
transfer(raf94eb757ba968, [en-[files], de-['Dateien', 'löschen']], [from(en), cost(-220), seen(1, 1)]).
transfer(r61f91664203afa, [en-[files], de-['Dateien']], [from(en), cost(-5), seen(1, 1)]).
transfer(r341b1c1ac9053c, [en-[files, '?'], de-['Dateien', 'löschen', '?']], [from(en), cost(-403), seen(1, 1)]).
transfer(r212ad7cd5ea05d, [en-['?'], de-['löschen', '?']], [from(en), cost(-235), seen(3, 3)]).
transfer(rd3d10b6a909d4b, [en-['?'], de-['?']], [from(en), cost(-29), seen(3, 3)]).
transfer(r0d81562df3d85e, [en-[delete], de-[]], [from(en), cost(374), seen(3, 3)]).
transfer(rb1361259dd965f, [en-[pages], de-['Seiten', 'löschen']], [from(en), cost(-203), seen(1, 1)]).
transfer(r5eb35231da4f57, [en-[pages], de-['Seiten']], [from(en), cost(12), seen(1, 1)]).
transfer(rcd1fe89fec6bbd, [en-[pages, '?'], de-['Seiten', 'löschen', '?']], [from(en), cost(-386), seen(1, 1)]).
transfer(r71efd153469eaf, [en-[rows], de-['Zeilen', 'löschen']], [from(en), cost(-203), seen(1, 1)]).
transfer(rf902cb360cc820, [en-[rows], de-['Zeilen']], [from(en), cost(12), seen(1, 1)]).
transfer(ra14a069f1adc05, [en-[rows, '?'], de-['Zeilen', 'löschen', '?']], [from(en), cost(-386), seen(1, 1)]).
