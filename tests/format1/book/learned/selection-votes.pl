% Written by `pyfocl learn`, which replaces this file. Your own rules go one folder up.

head_votes(nomu, [accept-2778, drink-4444, take-2778]).
head_votes(taku, [burn-4000, cook-6000]).
head_votes(tsukau, [employ-2727, spend-1818, use-5455]).
head_votes(weigh, [high-4867, low-5133]).
head_votes(yaku, [bake-2667, burn-2667, grill-4667]).
role_votes(nomu, subject, [accept-46]).
role_votes(nomu, object, [accept-46]).
role_votes(tsukau, subject, [employ-(-47)]).
role_votes(tsukau, object, [employ-(-47)]).
role_votes(yaku, subject, [burn-46]).
role_votes(yaku, object, [burn-46]).
category_votes(cat, nomu, subject, [accept-(-112), take-85]).
category_votes(clerk, nomu, subject, [accept-(-129), take-52]).
category_votes(company, nomu, subject, [accept-208]).
category_votes(government, nomu, subject, [accept-267, drink-(-37)]).
category_votes(horse, nomu, subject, [drink-139]).
category_votes(mother, nomu, subject, [accept-(-102), take-78]).
category_votes(president, nomu, subject, [accept-80, take-(-133)]).
category_votes(sister, nomu, subject, [drink-142]).
category_votes(student, nomu, subject, [accept-(-128), take-57]).
category_votes(uncle, nomu, subject, [drink-(-99)]).
category_votes(union, nomu, subject, [accept-197]).
category_votes(relative, nomu, subject, [accept-(-51)]).
category_votes(animal, nomu, subject, [accept-(-71)]).
category_votes(organisation, nomu, subject, [accept-217]).
category_votes(worker, nomu, subject, [accept-(-50)]).
category_votes(people, nomu, subject, [accept-(-112)]).
category_votes(agents, nomu, subject, [accept-34]).
category_votes(concrete, nomu, subject, [accept-34]).
category_votes(thing, nomu, subject, [accept-34]).
category_votes(aspirin, nomu, object, [drink-(-163), take-485]).
category_votes(beer, nomu, object, [drink-288]).
category_votes(demand, nomu, object, [accept-469, drink-(-105)]).
category_votes(juice, nomu, object, [drink-217, take-(-63)]).
category_votes(offer, nomu, object, [accept-525, drink-(-43)]).
category_votes(pill, nomu, object, [drink-(-146), take-489]).
category_votes(sake, nomu, object, [accept-(-57), drink-223]).
category_votes(tea, nomu, object, [drink-330, take-(-52)]).
category_votes(terms, nomu, object, [accept-267, drink-(-37)]).
category_votes(vitamin, nomu, object, [drink-(-37), take-368]).
category_votes(water, nomu, object, [drink-339, take-(-38)]).
category_votes(wine, nomu, object, [drink-219, take-(-68)]).
category_votes(alcohol, nomu, object, [drink-261]).
category_votes(medicine, nomu, object, [drink-(-119), take-451]).
category_votes(soft_drink, nomu, object, [drink-296, take-(-51)]).
category_votes(proposal, nomu, object, [accept-426, drink-(-63)]).
category_votes(beverage, nomu, object, [drink-563, take-(-59)]).
category_votes(substance, nomu, object, [drink-(-119), take-451]).
category_votes(abstract, nomu, object, [accept-426, drink-(-63)]).
category_votes(food, nomu, object, [drink-563, take-(-59)]).
category_votes(concrete, nomu, object, [accept-(-392), drink-46]).
category_votes(thing, nomu, object, [accept-34]).
category_votes(company, taku, subject, [burn-175, cook-(-175)]).
category_votes(mother, taku, subject, [burn-68, cook-(-68)]).
category_votes(school, taku, subject, [burn-(-92), cook-92]).
category_votes(sister, taku, subject, [burn-(-78), cook-78]).
category_votes(student, taku, subject, [burn-(-76), cook-76]).
category_votes(barley, taku, object, [burn-(-234), cook-234]).
category_votes(coal, taku, object, [burn-175, cook-(-175)]).
category_votes(firewood, taku, object, [burn-348, cook-(-348)]).
category_votes(incense, taku, object, [burn-210, cook-(-210)]).
category_votes(millet, taku, object, [burn-(-164), cook-164]).
category_votes(rice, taku, object, [burn-(-285), cook-285]).
category_votes(fuel, taku, object, [burn-240, cook-(-240)]).
category_votes(grain, taku, object, [burn-(-230), cook-230]).
category_votes(substance, taku, object, [burn-240, cook-(-240)]).
category_votes(food, taku, object, [burn-(-230), cook-230]).
category_votes(carpenter, tsukau, subject, [use-162]).
category_votes(clerk, tsukau, subject, [employ-(-37), spend-186]).
category_votes(company, tsukau, subject, [employ-83, spend-(-64)]).
category_votes(cook, tsukau, subject, [employ-(-38), use-284]).
category_votes(government, tsukau, subject, [spend-121, use-(-118)]).
category_votes(mother, tsukau, subject, [employ-60, spend-(-65)]).
category_votes(president, tsukau, subject, [employ-137, spend-(-84)]).
category_votes(school, tsukau, subject, [spend-(-82)]).
category_votes(sister, tsukau, subject, [use-203]).
category_votes(student, tsukau, subject, [spend-233]).
category_votes(uncle, tsukau, subject, [spend-45, use-(-195)]).
category_votes(organisation, tsukau, subject, [employ-46, use-(-34)]).
category_votes(worker, tsukau, subject, [employ-(-110), use-36]).
category_votes(people, tsukau, subject, [employ-(-77), use-50]).
category_votes(car, tsukau, object, [employ-(-76), use-205]).
category_votes(carpenter, tsukau, object, [employ-305, use-(-91)]).
category_votes(clerk, tsukau, object, [employ-240, use-(-167)]).
category_votes(coal, tsukau, object, [employ-(-92), use-230]).
category_votes(computer, tsukau, object, [spend-(-46), use-233]).
category_votes(cook, tsukau, object, [employ-394, use-(-269)]).
category_votes(dialect, tsukau, object, [spend-(-40), use-316]).
category_votes(english, tsukau, object, [spend-(-102), use-238]).
category_votes(hammer, tsukau, object, [use-162]).
category_votes(horse, tsukau, object, [employ-(-66), use-336]).
category_votes(hour, tsukau, object, [spend-312, use-(-201)]).
category_votes(knife, tsukau, object, [use-128]).
category_votes(morning, tsukau, object, [spend-326, use-(-203)]).
category_votes(recipe, tsukau, object, [use-203]).
category_votes(rice, tsukau, object, [use-156]).
category_votes(secretary, tsukau, object, [employ-240, use-(-186)]).
category_votes(student, tsukau, object, [employ-318, use-(-80)]).
category_votes(trick, tsukau, object, [use-268]).
category_votes(water, tsukau, object, [employ-(-80), use-215]).
category_votes(weekend, tsukau, object, [spend-390, use-(-124)]).
category_votes(year, tsukau, object, [spend-376, use-(-128)]).
category_votes(vehicle, tsukau, object, [use-66]).
category_votes(language, tsukau, object, [spend-(-47), use-181]).
category_votes(method, tsukau, object, [use-160]).
category_votes(fuel, tsukau, object, [use-75]).
category_votes(grain, tsukau, object, [use-51]).
category_votes(soft_drink, tsukau, object, [use-70]).
category_votes(tool, tsukau, object, [use-188]).
category_votes(animal, tsukau, object, [use-110]).
category_votes(time, tsukau, object, [spend-465, use-(-217)]).
category_votes(worker, tsukau, object, [employ-495, use-(-264)]).
category_votes(beverage, tsukau, object, [use-70]).
category_votes(substance, tsukau, object, [use-75]).
category_votes(artefact, tsukau, object, [use-257]).
category_votes(people, tsukau, object, [employ-495, use-(-264)]).
category_votes(abstract, tsukau, object, [employ-(-129), spend-289]).
category_votes(food, tsukau, object, [use-122]).
category_votes(agents, tsukau, object, [employ-474, use-(-153)]).
category_votes(concrete, tsukau, object, [employ-83, spend-(-304)]).
category_votes(w0, weigh, r0, [high-(-399), low-399]).
category_votes(w1, weigh, r0, [high-(-257), low-257]).
category_votes(w2, weigh, r0, [high-(-316), low-316]).
category_votes(w3, weigh, r0, [high-(-112), low-112]).
category_votes(w5, weigh, r0, [high-252, low-(-252)]).
category_votes(w6, weigh, r0, [high-275, low-(-275)]).
category_votes(w7, weigh, r0, [high-460, low-(-460)]).
category_votes(w0, weigh, r1, [high-(-379), low-379]).
category_votes(w1, weigh, r1, [high-(-361), low-361]).
category_votes(w2, weigh, r1, [high-(-151), low-151]).
category_votes(w3, weigh, r1, [high-(-76), low-76]).
category_votes(w4, weigh, r1, [high-63, low-(-63)]).
category_votes(w5, weigh, r1, [high-141, low-(-141)]).
category_votes(w6, weigh, r1, [high-254, low-(-254)]).
category_votes(w7, weigh, r1, [high-440, low-(-440)]).
category_votes(w0, weigh, r2, [high-(-381), low-381]).
category_votes(w1, weigh, r2, [high-(-380), low-380]).
category_votes(w2, weigh, r2, [high-(-219), low-219]).
category_votes(w3, weigh, r2, [high-(-111), low-111]).
category_votes(w4, weigh, r2, [high-43, low-(-43)]).
category_votes(w5, weigh, r2, [high-201, low-(-201)]).
category_votes(w6, weigh, r2, [high-259, low-(-259)]).
category_votes(w7, weigh, r2, [high-518, low-(-518)]).
category_votes(w0, weigh, r3, [high-(-400), low-400]).
category_votes(w1, weigh, r3, [high-(-353), low-353]).
category_votes(w2, weigh, r3, [high-(-241), low-241]).
category_votes(w3, weigh, r3, [high-(-51), low-51]).
category_votes(w4, weigh, r3, [high-146, low-(-146)]).
category_votes(w5, weigh, r3, [high-154, low-(-154)]).
category_votes(w6, weigh, r3, [high-333, low-(-333)]).
category_votes(w7, weigh, r3, [high-514, low-(-514)]).
category_votes(w0, weigh, r4, [high-(-374), low-374]).
category_votes(w1, weigh, r4, [high-(-287), low-287]).
category_votes(w2, weigh, r4, [high-(-185), low-185]).
category_votes(w3, weigh, r4, [high-(-169), low-169]).
category_votes(w4, weigh, r4, [high-103, low-(-103)]).
category_votes(w5, weigh, r4, [high-127, low-(-127)]).
category_votes(w6, weigh, r4, [high-348, low-(-348)]).
category_votes(w7, weigh, r4, [high-526, low-(-526)]).
category_votes(clerk, yaku, subject, [burn-238, grill-(-55)]).
category_votes(company, yaku, subject, [burn-278, grill-(-63)]).
category_votes(cook, yaku, subject, [burn-(-193), grill-69]).
category_votes(mother, yaku, subject, [bake-52, burn-(-164)]).
category_votes(president, yaku, subject, [burn-238, grill-(-55)]).
category_votes(sister, yaku, subject, [grill-(-138)]).
category_votes(student, yaku, subject, [bake-59, burn-(-158)]).
category_votes(uncle, yaku, subject, [grill-363]).
category_votes(relative, yaku, subject, [burn-(-76), grill-58]).
category_votes(organisation, yaku, subject, [burn-91]).
category_votes(people, yaku, subject, [burn-(-54)]).
category_votes(beef, yaku, object, [bake-(-41), grill-492]).
category_votes(bread, yaku, object, [bake-582, grill-(-251)]).
category_votes(cake, yaku, object, [bake-628, grill-(-156)]).
category_votes(chicken, yaku, object, [bake-(-66), grill-288]).
category_votes(contract, yaku, object, [burn-278, grill-(-63)]).
category_votes(diary, yaku, object, [burn-383, grill-(-52)]).
category_votes(letter, yaku, object, [burn-473, grill-(-106)]).
category_votes(mackerel, yaku, object, [bake-(-70), grill-294]).
category_votes(pork, yaku, object, [grill-211]).
category_votes(salmon, yaku, object, [bake-(-41), grill-386]).
category_votes(baked_goods, yaku, object, [bake-409, grill-(-141)]).
category_votes(fish, yaku, object, [bake-(-37), grill-225]).
category_votes(document, yaku, object, [burn-374, grill-(-75)]).
category_votes(meat, yaku, object, [bake-(-36), grill-332]).
category_votes(animal, yaku, object, [grill-47]).
category_votes(proposal, yaku, object, [burn-45]).
category_votes(artefact, yaku, object, [burn-374, grill-(-75)]).
category_votes(abstract, yaku, object, [burn-45]).
category_votes(food, yaku, object, [burn-(-341), grill-80]).
category_votes(agents, yaku, object, [grill-47]).
