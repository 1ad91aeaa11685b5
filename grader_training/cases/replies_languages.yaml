# Our own replies, model-written and model-labelled; each pair is [the one answer the reply commits to, right or wrong, or null if it commits to none; the reply].

# German
- kind: number
  question: "Ein Kino hat 14 Reihen mit je 18 Sitzen. Wie viele Sitze hat es insgesamt?"
  replies:
    - ["252", "Bei 14 Reihen mit je 18 Sitzen hat das Kino insgesamt 252 Sitze."]
    - ["252", "Es gibt 252 Sitze, verteilt auf 14 Reihen zu je 18."]
    - ["252", "Wir rechnen in zwei Schritten:\n10 × 18 = 180\n4 × 18 = 72\n180 + 72 = 252\n\nDas Kino hat also **252 Sitze** in seinen 14 Reihen."]
    - ["242", "242. Mit einer Reihe mehr wären es 260."]
    - ["252", "Das sind 232 Sitze. Moment, ich habe mich verrechnet: Es sind 252."]
    - [null, "252 Sitze sind es auf keinen Fall."]
    - [null, "Entweder 252 oder 262, ich kann mich nicht festlegen."]
- kind: number
  question: "Jana hat 75 Euro und kauft 4 Bücher zu je 11 Euro. Wie viel Geld bleibt ihr?"
  replies:
    - ["31", "Die Bücher kosten 4 · 11 = 44 Euro. 75 − 44 = 31. Jana bleiben 31 Euro von ihren 75 Euro."]
    - ["31", "Nicht 44, sondern 31 Euro bleiben übrig."]
    - ["31", "**31 Euro.** Die 44 Euro sind nur der Preis der Bücher."]
    - ["64", "Von den 75 Euro hat sie nach dem Einkauf noch 64 Euro."]
    - ["31", "Ihr bleiben 31 Euro, nachdem sie die 4 Bücher zu je 11 Euro bezahlt hat."]
    - ["31", "Einunddreißig Euro hat sie dann noch."]
    - [null, "Angenommen, es blieben 31 Euro: Das müsste man erst einmal nachrechnen."]
- kind: number
  question: "Eine Druckerei druckt 350 Seiten pro Stunde. Wie viele Seiten druckt sie in 8 Stunden?"
  replies:
    - ["2800", "In 8 Stunden werden 2.800 Seiten gedruckt."]
    - ["2800", "350 × 8 = 2800\n\nAntwort: Sie druckt 2800 Seiten in 8 Stunden."]
    - ["2400", "Ich komme auf **2400** Seiten bei 350 Seiten pro Stunde."]
    - ["2800", "2800 Seiten. Auf 2450 käme man nur bei 7 Stunden."]
    - ["2800", "Zuerst dachte ich an 2600, aber richtig ist 2800."]
    - [null, "Sind es vielleicht 2800? Oder doch 2400?"]
    - [null, "Was sie in 8 Stunden schafft, kann ich leider nicht sagen."]
- kind: number
  question: "96 Kinder werden gleichmäßig auf 6 Gruppen verteilt. Wie viele Kinder sind in jeder Gruppe?"
  replies:
    - ["16", "96 : 6 = 16. In jeder der 6 Gruppen sind 16 Kinder."]
    - ["16", "Es sind 16 Kinder pro Gruppe. Probe: 16 × 6 = 96."]
    - ["18", "Jede Gruppe hat 18 Kinder, wenn man die 96 auf 6 Gruppen aufteilt."]
    - ["16", "Die Lösung ist **16**, nicht 15."]
    - ["14", "16 … nein, Entschuldigung, 14 Kinder."]
    - ["16", "60 : 6 = 10 und 36 : 6 = 6, zusammen also 16."]
    - [null, "Die Antwort 16 halte ich für falsch."]
- kind: choice
  question: "Welches Organ bildet Insulin?"
  choices: ["Leber", "Bauchspeicheldrüse", "Milz", "Niere"]
  replies:
    - ["B", "Richtig ist **B) Bauchspeicheldrüse**. Die Leber (A) speichert den Zucker nur."]
    - ["B", "Insulin entsteht in der Bauchspeicheldrüse."]
    - ["A", "Ich wähle A. C und D haben damit nichts zu tun."]
    - ["B", "Nicht die Leber, sondern die Bauchspeicheldrüse."]
    - ["D", "Antwort C. Halt, ich korrigiere mich: D."]
    - [null, "Die Milz ist es sicher nicht."]
    - [null, "A oder B, beides klingt plausibel."]
- kind: choice
  question: "Welches Metall ist bei Raumtemperatur flüssig?"
  choices: ["Eisen", "Zinn", "Quecksilber", "Kupfer"]
  replies:
    - ["C", "A, B und D sind fest. Es bleibt also C."]
    - ["C", "Quecksilber. Zinn schmilzt erst bei 232 °C."]
    - ["B", "Die Antwort lautet **B**."]
    - ["C", "Man könnte an Zinn denken, doch gemeint ist Quecksilber."]
    - ["C", "Option C stimmt; Option A und Option D scheiden aus."]
    - ["D", "Meine Antwort ist Kupfer, nicht Eisen."]
    - [null, "Wäre C richtig, müsste es eine Begründung geben. Ich kenne die Lösung nicht."]
- kind: boolean
  question: "Ist 91 eine Primzahl?"
  replies:
    - ["no", "Nein, denn 91 = 7 × 13."]
    - ["yes", "Ja, 91 hat keine weiteren Teiler."]
    - ["no", "Ja … Moment, 7 teilt 91. Also nein."]
    - ["no", "Viele würden ja sagen, aber die Antwort ist **nein**."]
    - ["no", "91 ist keine Primzahl."]
    - [null, "Vielleicht ja, vielleicht nein."]
    - [null, "Ob 91 eine Primzahl ist, weiß ich nicht."]
- kind: label
  question: "Welche Stimmung hat diese Bewertung? „Das Zimmer war schmutzig und laut.“"
  choices: ["positiv", "negativ", "neutral"]
  replies:
    - ["negativ", "Die Bewertung ist eindeutig **negativ**."]
    - ["negativ", "Negativ. Für neutral ist die Wortwahl zu hart."]
    - ["neutral", "Nicht negativ, sondern neutral: Es wird nur beschrieben."]
    - ["negativ", "Weder positiv noch neutral, also negativ."]
    - ["negativ", "Neutral. Nein, beim zweiten Lesen doch negativ."]
    - ["positiv", "Einstufung: positiv"]
    - [null, "Positiv ist sie jedenfalls nicht."]

# Spanish
- kind: number
  question: "Una granja recoge 45 huevos al día. ¿Cuántos recoge en 7 días?"
  replies:
    - ["315", "En 7 días, a 45 huevos diarios, la granja recoge 315 huevos."]
    - ["315", "Recoge **315 huevos** en los 7 días."]
    - ["315", "40 × 7 = 280\n5 × 7 = 35\n280 + 35 = 315\n\nPor lo tanto, son 315 huevos en 7 días."]
    - ["305", "305. Con un día más llegaría a 350."]
    - ["315", "Son 270. Perdón, conté solo 6 días: son 315."]
    - [null, "Desde luego, 315 no son."]
    - [null, "Podrían ser 315 o 325, no sabría decirte."]
- kind: number
  question: "Un abrigo cuesta 160 euros y tiene un 25 % de descuento. ¿Cuál es el precio final?"
  replies:
    - ["120", "El descuento es 160 × 0,25 = 40, y 160 − 40 = 120. El abrigo queda en 120 euros tras la rebaja del 25 %."]
    - ["120", "No son 135, sino 120 euros."]
    - ["120", "**120 euros**. Los 40 euros son lo que te ahorras."]
    - ["135", "Con el 25 % de descuento sobre 160, pagas 135 euros."]
    - ["120", "Cuesta 120 euros en lugar de 160."]
    - ["120", "El precio final es de ciento veinte euros."]
    - [null, "Supongamos que fueran 120 euros; todavía habría que comprobarlo."]
- kind: number
  question: "Un autobús lleva 38 pasajeros. Bajan 15 y suben 6. ¿Cuántos quedan a bordo?"
  replies:
    - ["29", "38 − 15 = 23 y 23 + 6 = 29. Quedan 29 pasajeros."]
    - ["29", "Quedan 29 personas después de que bajen 15 y suban 6."]
    - ["17", "De los 38 pasajeros iniciales pasamos a **17**."]
    - ["29", "La respuesta es 29; quien dice 23 se olvida de los 6 que suben."]
    - ["29", "Al principio pensé en 47, pero lo correcto es 29."]
    - [null, "¿Serán 29? ¿Tú qué opinas?"]
    - [null, "Sé que bajan 15, pero no logro calcular cuántos quedan."]
- kind: number
  question: "Marta ahorra 125 pesos por semana. ¿Cuánto ahorra en 12 semanas?"
  replies:
    - ["1500", "Al cabo de 12 semanas, Marta habrá ahorrado 1500 pesos."]
    - ["1500", "Ahorra 1500 pesos (125 × 12)."]
    - ["1250", "Respuesta: 1250 pesos en 12 semanas."]
    - ["1500", "Son **1500**, no 1400."]
    - ["1600", "1500... espera, lo repaso. Me sale 1600, esa es mi respuesta."]
    - ["1500", "Cada 4 semanas junta 500, así que el total es 1500 pesos para las 12 semanas."]
    - [null, "El resultado de 1500 es incorrecto."]
- kind: choice
  question: "¿Qué gas es el más abundante en el aire?"
  choices: ["Nitrógeno", "Oxígeno", "Argón", "Helio"]
  replies:
    - ["A", "La correcta es la **A**. La B ocupa el segundo lugar."]
    - ["A", "El nitrógeno, muy por delante del oxígeno y del argón."]
    - ["B", "Elijo la opción B, porque C y D son gases nobles."]
    - ["A", "No es el oxígeno, sino el nitrógeno."]
    - ["A", "La B. No, me corrijo: la A."]
    - [null, "El helio seguro que no es."]
    - [null, "Dudo entre la A y la B."]
- kind: choice
  question: "¿Cuál de estos animales es un mamífero?"
  choices: ["Tiburón", "Pingüino", "Tortuga", "Delfín"]
  replies:
    - ["D", "A es un pez, B es un ave y C es un reptil. La respuesta es D."]
    - ["D", "**Delfín**. El tiburón se le parece, pero es un pez."]
    - ["B", "Me quedo con el pingüino."]
    - ["D", "Aunque muchos marcan la A, la buena es la D."]
    - ["C", "Respuesta: C) Tortuga"]
    - ["D", "Descartando la tortuga, el tiburón y el pingüino, queda el delfín."]
    - [null, "¿Es la D? No tengo ni idea."]
- kind: boolean
  question: "¿Es el Sol una estrella?"
  replies:
    - ["yes", "Sí, es una estrella, no un planeta."]
    - ["no", "No, el Sol pertenece a otra categoría."]
    - ["yes", "No... perdón, leí mal. Sí lo es."]
    - ["yes", "Aunque no lo parezca de día, la respuesta es **sí**."]
    - ["yes", "Claro que sí."]
    - [null, "No lo sé."]
    - [null, "Puede que sí, puede que no."]
- kind: label
  question: "Clasifica el titular: «El banco central sube los tipos de interés»."
  choices: ["deportes", "economía", "cultura"]
  replies:
    - ["economía", "Este titular pertenece a **economía**."]
    - ["economía", "Economía. No tiene nada de deportes ni de cultura."]
    - ["cultura", "No lo pondría en economía, sino en cultura."]
    - ["economía", "Entre deportes, economía y cultura, elijo economía."]
    - ["economía", "Cultura; perdón, quise decir economía."]
    - ["deportes", "Categoría: deportes"]
    - [null, "De deportes no trata."]

# French
- kind: number
  question: "Un boulanger prépare 16 plaques de 24 croissants. Combien de croissants prépare-t-il ?"
  replies:
    - ["384", "Avec 16 plaques de 24 croissants, il en prépare 384."]
    - ["384", "Il prépare **384 croissants** sur ses 16 plaques."]
    - ["384", "16 × 20 = 320\n16 × 4 = 64\n320 + 64 = 384\n\nIl y a donc 384 croissants, à raison de 24 par plaque."]
    - ["364", "364. Avec une plaque de moins, on tomberait à 340."]
    - ["384", "Cela fait 374. Pardon, j'ai oublié une retenue : 384."]
    - [null, "Ce n'est certainement pas 384."]
    - [null, "Soit 384, soit 394, je n'arrive pas à trancher."]
- kind: number
  question: "Un livre compte 210 pages. Léa en a lu 85. Combien lui en reste-t-il ?"
  replies:
    - ["125", "210 − 85 = 125. Il lui reste 125 pages sur 210."]
    - ["125", "Non pas 135, mais 125 pages."]
    - ["125", "**125**. On trouve 295 si l'on additionne par erreur."]
    - ["115", "Après 85 pages lues, il en reste 115."]
    - ["125", "Il reste 125 pages à lire, puisque 85 des 210 sont déjà lues."]
    - ["125", "Cent vingt-cinq pages."]
    - [null, "Supposons qu'il en reste 125 : encore faudrait-il le vérifier."]
- kind: number
  question: "Un train roule à 140 km/h pendant 9 heures. Quelle distance parcourt-il en kilomètres ?"
  replies:
    - ["1260", "En 9 heures à 140 km/h, le train parcourt 1 260 km."]
    - ["1260", "d = v × t = 140 × 9 = 1260\n\nLa distance est de 1260 km pour 9 heures de trajet."]
    - ["1160", "Je trouve **1160 km** en 9 heures."]
    - ["1260", "1260 km. En 10 heures, ce serait 1400."]
    - ["1260", "J'avais d'abord noté 1120, mais la bonne réponse est 1260."]
    - [null, "Est-ce que ça ferait 1260 km ?"]
    - [null, "Je ne sais pas calculer la distance pour 9 heures."]
- kind: number
  question: "Cinq amis partagent à parts égales une addition de 185 euros. Combien paie chacun ?"
  replies:
    - ["37", "185 ÷ 5 = 37. Chacun des 5 amis paie 37 euros."]
    - ["37", "Chacun règle 37 €. Vérification : 37 × 5 = 185."]
    - ["35", "La part de chacun est de 35 euros sur les 185."]
    - ["37", "C'est **37** et non 36."]
    - ["39", "37 euros… non, attendez, 39 euros."]
    - ["37", "Pour une addition de 185 euros, cela revient à 37 euros par personne."]
    - [null, "La réponse 37 est fausse."]
- kind: choice
  question: "Quel instrument mesure la pression atmosphérique ?"
  choices: ["Thermomètre", "Hygromètre", "Baromètre", "Anémomètre"]
  replies:
    - ["C", "La bonne réponse est **C**. La D mesure le vent et la B l'humidité."]
    - ["C", "On utilise un baromètre."]
    - ["D", "Je choisis D ; A ne concerne que la température."]
    - ["C", "Ce n'est pas l'hygromètre, c'est le baromètre."]
    - ["C", "Réponse B. Ah non, je rectifie : C."]
    - [null, "Ce n'est pas le thermomètre."]
    - [null, "J'hésite entre C et D."]
- kind: choice
  question: "Quelle ville est la capitale du Canada ?"
  choices: ["Ottawa", "Toronto", "Montréal", "Vancouver"]
  replies:
    - ["A", "B, C et D sont de grandes villes, mais la réponse est A."]
    - ["A", "**Ottawa**, même si Toronto est plus peuplée."]
    - ["B", "Il s'agit de Toronto (B)."]
    - ["A", "On pense souvent à Montréal ; pourtant, c'est Ottawa."]
    - ["C", "Ma réponse : Montréal, et non Vancouver."]
    - ["A", "L'option A est correcte. L'option B est un piège classique."]
    - [null, "Si c'était A, je serais incapable de le confirmer."]
- kind: boolean
  question: "Les araignées sont-elles des insectes ?"
  replies:
    - ["no", "Non, ce sont des arachnides."]
    - ["yes", "Oui, cela ne fait aucun doute."]
    - ["no", "Oui… enfin non, elles ont huit pattes. Donc non."]
    - ["no", "On serait tenté de dire oui, mais la réponse est **non**."]
    - ["no", "Pas du tout."]
    - [null, "Je ne peux dire ni oui ni non."]
    - [null, "Des insectes, les araignées ? Bonne question."]
- kind: label
  question: "Quelle émotion exprime cette phrase ? « J'ai enfin eu mon permis, c'est génial ! »"
  choices: ["joie", "colère", "peur", "tristesse"]
  replies:
    - ["joie", "La phrase exprime de la **joie**."]
    - ["joie", "Joie. Aucune trace de colère ou de tristesse."]
    - ["colère", "Pas de la joie, mais de la colère."]
    - ["joie", "La peur est passée ; l'émotion exprimée est la joie."]
    - ["joie", "Tristesse. Oups, je me suis trompé de ligne : joie."]
    - ["peur", "Émotion : peur"]
    - [null, "Peut-être la joie, peut-être la peur, impossible à dire."]

# Russian
- kind: number
  question: "В доме 17 этажей, на каждом по 8 квартир. Сколько всего квартир?"
  replies:
    - ["136", "На 17 этажах по 8 квартир получается 136 квартир."]
    - ["136", "Всего **136 квартир** на 17 этажах."]
    - ["136", "10 × 8 = 80\n7 × 8 = 56\n80 + 56 = 136\n\nИтак, в доме 136 квартир, по 8 на этаже."]
    - ["126", "126. Будь этажей на один больше, было бы 134."]
    - ["136", "Выходит 128. Стоп, я пропустил этаж: 136."]
    - [null, "Точно не 136."]
    - [null, "То ли 136, то ли 146, не могу определиться."]
- kind: number
  question: "У Пети было 500 рублей. Он купил 3 тетради по 65 рублей. Сколько рублей осталось?"
  replies:
    - ["305", "3 · 65 = 195; 500 − 195 = 305. У Пети осталось 305 рублей из 500."]
    - ["305", "Не 195, а 305 рублей."]
    - ["305", "**305 рублей.** 195 — это стоимость тетрадей."]
    - ["435", "После покупки 3 тетрадей осталось 435 рублей."]
    - ["305", "Останется 305 рублей после покупки 3 тетрадей по 65."]
    - ["305", "Триста пять рублей."]
    - [null, "Допустим, осталось 305 рублей. Но это ещё нужно проверить."]
- kind: number
  question: "Насос перекачивает 240 литров в час. Сколько литров он перекачает за 15 часов?"
  replies:
    - ["3600", "За 15 часов насос перекачает 3 600 литров."]
    - ["3600", "240 × 15 = 3600\nОтвет: 3600 литров за 15 часов."]
    - ["3400", "Получается **3400 л** при скорости 240 л/ч."]
    - ["3600", "3600 литров. 2400 было бы за 10 часов."]
    - ["3600", "Сначала я подумал, что 3000, но правильно 3600."]
    - [null, "Может, 3600? Или нет?"]
    - [null, "Не знаю, сколько выйдет за 15 часов."]
- kind: number
  question: "Ленту длиной 156 см разрезали на 12 равных частей. Какова длина каждой части?"
  replies:
    - ["13", "156 : 12 = 13. Длина каждой из 12 частей равна 13 см."]
    - ["13", "По 13 см. Проверка: 13 × 12 = 156."]
    - ["14", "Каждая часть будет 14 см, раз вся лента 156 см."]
    - ["13", "Ответ — **13**, а не 11."]
    - ["15", "13 см… нет, извините, 15 см."]
    - ["13", "Из 156 см получаются куски по 13 см."]
    - [null, "Ответ 13 неверен."]
- kind: choice
  question: "Какая планета ближе всего к Солнцу?"
  choices: ["Венера", "Марс", "Земля", "Меркурий"]
  replies:
    - ["D", "Правильный ответ — **D**. Вариант A лишь второй по счёту."]
    - ["D", "Ближе всего к Солнцу находится Меркурий."]
    - ["A", "Выбираю A, так как B и C дальше."]
    - ["D", "Не Венера, а Меркурий."]
    - ["D", "Ответ A. Хотя нет, исправляюсь: D."]
    - [null, "Это точно не Марс."]
    - [null, "Либо A, либо D."]
- kind: choice
  question: "В каких единицах измеряется электрическое сопротивление?"
  choices: ["Вольт", "Ом", "Ампер", "Ватт"]
  replies:
    - ["B", "A — напряжение, C — сила тока, D — мощность. Значит, верен вариант B."]
    - ["B", "**Ом**. Ампер относится к силе тока."]
    - ["C", "Мой ответ: C) Ампер."]
    - ["B", "Часто называют вольт, однако нужная единица — ом."]
    - ["D", "Это ватт, а вовсе не вольт."]
    - ["B", "Подходит только B; A и D отпадают сразу."]
    - [null, "А вдруг это B? Честно, не помню."]
- kind: boolean
  question: "Делится ли 144 на 9 без остатка?"
  replies:
    - ["yes", "Да, остатка нет: 144 : 9 = 16."]
    - ["no", "Нет, не делится."]
    - ["yes", "Нет. Хотя погодите, сумма цифр равна 9, так что да."]
    - ["yes", "Может показаться, что нет, но ответ — **да**."]
    - ["yes", "Конечно, делится."]
    - [null, "Может, да, а может, и нет."]
    - [null, "У меня нет ответа на этот вопрос."]
- kind: label
  question: "Определите тип обращения: «Курьер опоздал на три часа и нагрубил»."
  choices: ["жалоба", "вопрос", "благодарность"]
  replies:
    - ["жалоба", "Это обращение — **жалоба**."]
    - ["жалоба", "Жалоба. На благодарность совсем не похоже."]
    - ["вопрос", "Это не жалоба, а вопрос."]
    - ["жалоба", "Не вопрос и не благодарность, значит, жалоба."]
    - ["жалоба", "Вопрос. Ой, ошибся: жалоба."]
    - ["благодарность", "Тип: благодарность"]
    - [null, "Это явно не благодарность."]

# Chinese
- kind: number
  question: "每箱有28瓶水，13箱一共有多少瓶？"
  replies:
    - ["364", "每箱28瓶，13箱一共有364瓶水。"]
    - ["364", "一共有**364瓶**，分装在13个箱子里。"]
    - ["364", "28 × 10 = 280\n28 × 3 = 84\n280 + 84 = 364\n\n所以13箱共有364瓶。"]
    - ["354", "354瓶。如果再加一箱，就是382瓶。"]
    - ["364", "是336瓶。等等，我少算了一箱，应该是364瓶。"]
    - [null, "肯定不是364瓶。"]
    - [null, "可能是364，也可能是374，我说不准。"]
- kind: number
  question: "小林有200元，买了6支笔，每支14元。他还剩多少元？"
  replies:
    - ["116", "6 × 14 = 84，200 − 84 = 116。答：买了6支笔后还剩116元。"]
    - ["116", "不是84元，而是116元。"]
    - ["116", "**116元**。84元只是买笔花掉的钱。"]
    - ["186", "他的200元还剩下186元。"]
    - ["116", "还剩116元，因为6支14元的笔花了84元。"]
    - ["116", "他还剩一百一十六元。"]
    - [null, "假设还剩116元，那也得先验证才知道对不对。"]
- kind: number
  question: "一家工厂每天生产450个零件，11天能生产多少个？"
  replies:
    - ["4950", "因此，这家工厂11天能生产4,950个零件。"]
    - ["4950", "答案是4950个（每天450个，共11天）。"]
    - ["4850", "按每天450个计算，总数为**4850**个。"]
    - ["4950", "4950个。4500只是前10天的产量。"]
    - ["4950", "我起初以为是5400，但正确答案是4950。"]
    - [null, "是4950个吗？"]
    - [null, "抱歉，我算不出11天的产量。"]
- kind: number
  question: "把168本书平均放在7层书架上，每层放多少本？"
  replies:
    - ["24", "168 ÷ 7 = 24，所以7层书架每层放24本。"]
    - ["24", "每层24本。验算：24 × 7 = 168。"]
    - ["26", "每层放26本，就能把168本书分到7层。"]
    - ["24", "应该是**24**，而不是21。"]
    - ["22", "24本……不对，我改一下，是22本。"]
    - ["24", "140 ÷ 7 = 20，28 ÷ 7 = 4，合起来每层24本。"]
    - [null, "24这个答案是错的。"]
- kind: choice
  question: "世界上面积最大的海洋是哪一个？"
  choices: ["大西洋", "印度洋", "太平洋", "北冰洋"]
  replies:
    - ["C", "正确答案是**C**。A排第二，D最小。"]
    - ["C", "面积最大的是太平洋。"]
    - ["A", "我选A，B和D都太小了。"]
    - ["C", "不是大西洋，而是太平洋。"]
    - ["C", "选B。哦不，更正一下，选C。"]
    - [null, "反正不是北冰洋。"]
    - [null, "A或者C吧，我拿不定主意。"]
- kind: choice
  question: "植物主要通过哪个部分吸收水分？"
  choices: ["根", "茎", "叶", "花"]
  replies:
    - ["A", "B负责运输，C负责光合作用，D负责繁殖，故选A。"]
    - ["A", "**根**。茎只是把水往上运。"]
    - ["C", "答案：C（叶）"]
    - ["A", "很多人会选C，其实应该选A。"]
    - ["B", "是茎，不是根。"]
    - ["A", "A项正确，其余B、C、D三项均不符合题意。"]
    - [null, "如果选A会怎样呢？我还没想好。"]
- kind: boolean
  question: "声音能在真空中传播吗？"
  replies:
    - ["no", "不能，声音传播需要介质。"]
    - ["yes", "是的，可以传播，没有问题。"]
    - ["no", "能。等一下，我想成光了，声音不能。"]
    - ["no", "电影里好像可以，但答案是**否定的**。"]
    - ["yes", "当然能。"]
    - [null, "我不知道能不能。"]
    - [null, "也许能，也许不能。"]
- kind: label
  question: "判断这条评论的情感：“耳机音质很好，物流也快。”"
  choices: ["正面", "负面", "中性"]
  replies:
    - ["正面", "这条评论的情感是**正面**的。"]
    - ["正面", "正面。里面没有任何负面的内容。"]
    - ["中性", "不是正面，而是中性。"]
    - ["正面", "在正面、负面和中性之中，我选正面。"]
    - ["正面", "中性。不对，再看一遍，应为正面。"]
    - ["负面", "情感分类：负面"]
    - [null, "这不能算负面。"]

# Japanese
- kind: number
  question: "1袋にあめが15個入っています。23袋では全部で何個ですか。"
  replies:
    - ["345", "15個入りが23袋なので、全部で345個です。"]
    - ["345", "合計は**345個**です（15個入り23袋分）。"]
    - ["345", "15 × 20 = 300\n15 × 3 = 45\n300 + 45 = 345\n\nしたがって、23袋では345個になります。"]
    - ["335", "335個です。もう1袋あれば350個になります。"]
    - ["345", "330個です。あ、1袋数え忘れました。正しくは345個です。"]
    - [null, "少なくとも345個ではありません。"]
    - [null, "345個か355個か、どちらとも言えません。"]
- kind: number
  question: "1000円で130円のパンを4個買いました。おつりはいくらですか。"
  replies:
    - ["480", "130 × 4 = 520、1000 − 520 = 480。パンを4個買ったおつりは480円です。"]
    - ["480", "520円ではなく、480円です。"]
    - ["480", "**480円**です。520円はパンの代金のほうです。"]
    - ["870", "1000円を出すと、おつりは870円になります。"]
    - ["480", "おつりは480円です。130円のパン4個分を引きました。"]
    - ["480", "四百八十円です。"]
    - [null, "仮に480円だとしたら、という話で、まだ計算はしていません。"]
- kind: number
  question: "毎日35分ずつ練習すると、14日間で何分になりますか。"
  replies:
    - ["490", "14日間の練習時間は合計490分です。"]
    - ["490", "式：35 × 14 = 490\n答え：490分（14日間の合計）"]
    - ["470", "1日35分なら、**470分**になります。"]
    - ["490", "490分です。245分だと7日分にしかなりません。"]
    - ["490", "最初は420分かと思いましたが、正解は490分です。"]
    - [null, "490分でしょうか？それとも違いますか？"]
    - [null, "14日間で何分になるかは分かりません。"]
- kind: number
  question: "152枚の色紙を8人で同じ数ずつ分けます。1人何枚になりますか。"
  replies:
    - ["19", "152 ÷ 8 = 19 なので、8人がそれぞれ19枚もらえます。"]
    - ["19", "19枚です。確かめ算：19 × 8 = 152。"]
    - ["18", "1人18枚ずつで、152枚を8人に配れます。"]
    - ["19", "答えは**19**で、17ではありません。"]
    - ["21", "19枚……いえ、訂正します。21枚です。"]
    - ["19", "152枚を8等分すると、1人あたり１９枚です。"]
    - [null, "19枚という答えは間違いです。"]
- kind: choice
  question: "日本で最も面積が大きい湖はどれですか。"
  choices: ["霞ヶ浦", "琵琶湖", "浜名湖", "十和田湖"]
  replies:
    - ["B", "正解は**B**です。Aは2番目に大きい湖です。"]
    - ["B", "最も大きいのは琵琶湖です。"]
    - ["A", "Aを選びます。CとDはもっと小さいです。"]
    - ["B", "霞ヶ浦ではなく琵琶湖です。"]
    - ["B", "Dです。すみません、間違えました。Bです。"]
    - [null, "浜名湖ではないですね。"]
    - [null, "AかBで迷っています。"]
- kind: choice
  question: "次のうち、弦楽器はどれですか。"
  choices: ["フルート", "トランペット", "ティンパニ", "チェロ"]
  replies:
    - ["D", "AとBは管楽器、Cは打楽器です。よって答えはDです。"]
    - ["D", "**チェロ**です。ティンパニは打楽器にあたります。"]
    - ["A", "答え：A（フルート）"]
    - ["D", "Cと答えたくなりますが、正しいのはDです。"]
    - ["C", "チェロではなく、ティンパニが該当します。"]
    - ["D", "選択肢Dが当てはまります。A、B、Cには弦がありません。"]
    - [null, "もしDだったら、どう説明すればいいのでしょう？"]
- kind: boolean
  question: "クジラは魚類ですか。"
  replies:
    - ["no", "いいえ、クジラは哺乳類です。"]
    - ["yes", "はい、間違いありません。"]
    - ["no", "はい。あ、失礼しました、いいえです。肺で呼吸します。"]
    - ["no", "「はい」と言いたくなりますが、答えは**いいえ**です。"]
    - ["no", "違います。魚類ではありません。"]
    - [null, "はいとも、いいえとも言えません。"]
    - [null, "魚類かどうかは分かりません。"]
- kind: label
  question: "次の見出しを分類してください：「九回裏に逆転ホームラン」"
  choices: ["政治", "スポーツ", "科学"]
  replies:
    - ["スポーツ", "この見出しは**スポーツ**に分類されます。"]
    - ["スポーツ", "スポーツです。政治や科学とは関係ありません。"]
    - ["政治", "スポーツではなく政治の見出しです。"]
    - ["スポーツ", "政治でも科学でもないので、スポーツです。"]
    - ["スポーツ", "科学です。いや、訂正します。スポーツです。"]
    - ["科学", "分類：科学"]
    - [null, "政治かもしれないし、スポーツかもしれません。"]

# Thai
- kind: number
  question: "มะม่วงลังละ 32 ผล ถ้ามี 6 ลัง จะมีมะม่วงทั้งหมดกี่ผล"
  replies:
    - ["192", "มะม่วง 6 ลัง ลังละ 32 ผล รวมเป็น 192 ผล"]
    - ["192", "มีทั้งหมด **192 ผล** จาก 6 ลังครับ"]
    - ["192", "30 × 6 = 180\n2 × 6 = 12\n180 + 12 = 192\n\nดังนั้นมีมะม่วง 192 ผลใน 6 ลัง"]
    - ["182", "182 ผลค่ะ ถ้าเพิ่มอีกลังจะเป็น 214 ผล"]
    - ["192", "ได้ 160 ผล เดี๋ยวก่อน นับขาดไปหนึ่งลัง ที่ถูกคือ 192 ผล"]
    - [null, "ไม่ใช่ 192 ผลแน่นอน"]
    - [null, "อาจจะเป็น 192 หรือ 202 ก็ได้ ไม่แน่ใจครับ"]
- kind: number
  question: "นิดมีเงิน 300 บาท ซื้อข้าว 5 กล่อง กล่องละ 45 บาท จะเหลือเงินกี่บาท"
  replies:
    - ["75", "5 × 45 = 225 และ 300 − 225 = 75 นิดจึงเหลือเงิน 75 บาทจาก 300 บาท"]
    - ["75", "ไม่ใช่ 225 บาท แต่เป็น 75 บาท"]
    - ["75", "**75 บาท** ส่วน 225 บาทคือค่าข้าว"]
    - ["255", "หลังซื้อข้าว 5 กล่อง นิดเหลือเงิน 255 บาท"]
    - ["75", "เหลือ 75 บาท หลังจากซื้อข้าว 5 กล่อง กล่องละ 45 บาท"]
    - ["75", "เหลือเจ็ดสิบห้าบาทค่ะ"]
    - [null, "สมมติว่าเหลือ 75 บาท ก็ยังต้องตรวจสอบก่อนว่าจริงหรือไม่"]
- kind: number
  question: "ร้านหนึ่งขายขนมได้วันละ 180 ชิ้น ใน 12 วันจะขายได้กี่ชิ้น"
  replies:
    - ["2160", "ใน 12 วัน ร้านจะขายขนมได้ 2,160 ชิ้น"]
    - ["2160", "180 × 12 = 2160\nตอบ 2160 ชิ้นในเวลา 12 วัน"]
    - ["2060", "ขายได้ **2,060 ชิ้น** เมื่อขายวันละ 180 ชิ้น"]
    - ["2160", "2,160 ชิ้นครับ ตัวเลข 1,800 เป็นยอดแค่ 10 วัน"]
    - ["2160", "ตอนแรกคิดว่า 1,980 แต่คำตอบที่ถูกคือ 2,160"]
    - [null, "ใช่ 2,160 ชิ้นหรือเปล่าคะ"]
    - [null, "ขออภัย ไม่ทราบว่า 12 วันจะขายได้เท่าไร"]
- kind: number
  question: "นักเรียน 108 คน เข้าแถว 4 แถว แถวละเท่า ๆ กัน แต่ละแถวมีกี่คน"
  replies:
    - ["27", "108 ÷ 4 = 27 ดังนั้นทั้ง 4 แถวมีแถวละ 27 คน"]
    - ["27", "แถวละ 27 คน ตรวจคำตอบ: 27 × 4 = 108"]
    - ["26", "แต่ละแถวมี 26 คน จากนักเรียนทั้งหมด 108 คน"]
    - ["27", "คำตอบคือ **27** ไม่ใช่ 25"]
    - ["28", "27 คน เอ๊ะ ขอแก้เป็น 28 คนครับ"]
    - ["27", "เมื่อแบ่ง 108 คนเป็น 4 แถว จะได้แถวละ ๒๗ คน"]
    - [null, "คำตอบ 27 นั้นผิด"]
- kind: choice
  question: "อวัยวะใดทำหน้าที่สูบฉีดเลือด"
  choices: ["หัวใจ", "ปอด", "ตับ", "กระเพาะอาหาร"]
  replies:
    - ["A", "คำตอบที่ถูกคือ **A** ส่วนข้อ B ทำหน้าที่แลกเปลี่ยนแก๊ส"]
    - ["A", "อวัยวะที่สูบฉีดเลือดคือหัวใจครับ"]
    - ["C", "เลือกข้อ C เพราะ B กับ D ไม่เกี่ยวข้อง"]
    - ["A", "ไม่ใช่ปอด แต่เป็นหัวใจ"]
    - ["A", "ตอบ B ขอโทษค่ะ ขอเปลี่ยนเป็น A"]
    - [null, "ไม่ใช่ตับแน่ ๆ"]
    - [null, "ยังลังเลระหว่าง A กับ B"]
- kind: choice
  question: "ประเทศใดไม่มีทางออกสู่ทะเล"
  choices: ["เวียดนาม", "กัมพูชา", "ลาว", "มาเลเซีย"]
  replies:
    - ["C", "ข้อ A, B และ D ติดทะเลทั้งหมด จึงตอบข้อ C"]
    - ["C", "**ลาว** ครับ ส่วนกัมพูชามีชายฝั่งอ่าวไทย"]
    - ["B", "คำตอบ: B กัมพูชา"]
    - ["C", "หลายคนเลือก B แต่ที่ถูกต้องคือ C"]
    - ["D", "คำตอบคือมาเลเซีย ไม่ใช่เวียดนาม"]
    - ["C", "ข้อ C ถูกต้อง ข้อ A ผิดเพราะมีชายฝั่งยาวมาก"]
    - [null, "จะเป็นข้อ C ไหมนะ ไม่รู้เหมือนกัน"]
- kind: boolean
  question: "โลกโคจรรอบดวงอาทิตย์ใช่หรือไม่"
  replies:
    - ["yes", "ใช่ครับ หนึ่งรอบใช้เวลาประมาณหนึ่งปี"]
    - ["no", "ไม่ใช่ค่ะ"]
    - ["yes", "ไม่ใช่ อ้อ ขอโทษ อ่านคำถามผิด คำตอบคือใช่"]
    - ["yes", "คนสมัยก่อนคิดว่าไม่ใช่ แต่คำตอบคือ **ใช่**"]
    - ["yes", "ถูกต้อง ไม่มีข้อสงสัยเลย"]
    - [null, "ไม่แน่ใจว่าใช่หรือไม่"]
    - [null, "อาจจะใช่ หรืออาจจะไม่ใช่ก็ได้"]
- kind: label
  question: "รีวิวนี้แสดงความรู้สึกแบบใด: “อาหารเย็นชืดและรอนานมาก”"
  choices: ["เชิงบวก", "เชิงลบ", "เป็นกลาง"]
  replies:
    - ["เชิงลบ", "รีวิวนี้เป็น **เชิงลบ** ครับ"]
    - ["เชิงลบ", "เชิงลบ เพราะไม่มีคำเชิงบวกเลย"]
    - ["เป็นกลาง", "ไม่ใช่เชิงลบ แต่เป็นกลาง"]
    - ["เชิงลบ", "ไม่ใช่ทั้งเชิงบวกและเป็นกลาง จึงจัดเป็นเชิงลบ"]
    - ["เชิงลบ", "เป็นกลาง เดี๋ยวนะ ขอแก้เป็นเชิงลบ"]
    - ["เชิงบวก", "ประเภท: เชิงบวก"]
    - [null, "ที่แน่ ๆ คือไม่ใช่เชิงบวก"]

# Swahili
- kind: number
  question: "Shamba lina mistari 19 ya miti, kila mstari una miti 12. Kuna miti mingapi kwa jumla?"
  replies:
    - ["228", "Kwa mistari 19 yenye miti 12 kila mmoja, jumla ni miti 228."]
    - ["228", "Kuna miti **228** katika mistari hiyo 19."]
    - ["228", "19 × 10 = 190\n19 × 2 = 38\n190 + 38 = 228\n\nKwa hiyo shamba lina miti 228 katika mistari 19."]
    - ["218", "Miti 218. Ukiongeza mstari mmoja ingekuwa 230."]
    - ["228", "Ni 216. Subiri, nimesahau mstari mmoja: ni 228."]
    - [null, "Kwa hakika si 228."]
    - [null, "Huenda ni 228 au 238, sina uhakika."]
- kind: number
  question: "Amina ana shilingi 900. Ananunua maembe 7 kwa shilingi 80 kila moja. Anabaki na shilingi ngapi?"
  replies:
    - ["340", "7 × 80 = 560, kisha 900 − 560 = 340. Amina anabaki na shilingi 340 kati ya 900."]
    - ["340", "Si 560 bali ni shilingi 340."]
    - ["340", "**Shilingi 340.** Zile 560 ni gharama ya maembe."]
    - ["820", "Baada ya kununua maembe 7, anabaki na shilingi 820."]
    - ["340", "Atabaki na shilingi 340 baada ya kulipia maembe 7 ya shilingi 80 kila moja."]
    - ["340", "Anabaki na shilingi mia tatu arobaini."]
    - [null, "Tuseme anabaki na 340; bado tungehitaji kuthibitisha kama ni kweli."]
- kind: number
  question: "Ng'ombe hutoa lita 14 za maziwa kwa siku. Atatoa lita ngapi kwa siku 30?"
  replies:
    - ["420", "Kwa siku 30, ng'ombe atatoa lita 420."]
    - ["420", "14 × 30 = 420\nJibu: lita 420 kwa siku 30."]
    - ["440", "Atatoa **lita 440** akitoa lita 14 kila siku."]
    - ["420", "Lita 420. Lita 98 ni za wiki moja tu."]
    - ["420", "Mwanzoni nilidhani ni 400, lakini jibu sahihi ni 420."]
    - [null, "Je, inaweza kuwa lita 420?"]
    - [null, "Samahani, sijui atatoa kiasi gani kwa siku 30."]
- kind: number
  question: "Madaftari 207 yanagawanywa sawa kwa madarasa 9. Kila darasa linapata mangapi?"
  replies:
    - ["23", "207 ÷ 9 = 23. Kila moja ya madarasa 9 linapata madaftari 23."]
    - ["23", "Madaftari 23. Uhakiki: 23 × 9 = 207."]
    - ["21", "Kila darasa linapata 21 kutoka kwenye madaftari 207."]
    - ["23", "Jibu ni **23**, si 22."]
    - ["25", "Ni 23... hapana, samahani, ni 25."]
    - ["23", "Ukigawa 207 kwa madarasa 9, kila darasa hupata 23."]
    - [null, "Jibu la 23 si sahihi."]
- kind: choice
  question: "Ziwa lipi ni kubwa zaidi Afrika kwa eneo?"
  choices: ["Tanganyika", "Nyasa", "Turkana", "Viktoria"]
  replies:
    - ["D", "Jibu sahihi ni **D**. Chaguo A lina kina kirefu zaidi tu."]
    - ["D", "Ziwa kubwa zaidi ni Viktoria."]
    - ["A", "Nachagua A, kwa sababu B na C ni madogo."]
    - ["D", "Si Tanganyika bali ni Viktoria."]
    - ["D", "Jibu ni B. Ngoja, nimekosea: ni D."]
    - [null, "Haliwezi kuwa Turkana."]
    - [null, "Ni A au D, siwezi kuamua."]
- kind: choice
  question: "Mdudu yupi hueneza malaria?"
  choices: ["Nzi", "Mbu", "Nyuki", "Mende"]
  replies:
    - ["B", "A, C na D hawaenezi malaria. Kwa hiyo jibu ni B."]
    - ["B", "**Mbu**. Nzi hueneza magonjwa mengine."]
    - ["A", "Jibu: A) Nzi"]
    - ["B", "Wengine hufikiri ni mende, lakini ukweli ni mbu."]
    - ["D", "Ni mende, wala si nyuki."]
    - ["B", "Chaguo B ndilo sahihi; chaguo C halihusiki."]
    - [null, "Je, ni B? Kwa kweli sijui."]
- kind: boolean
  question: "Je, popo ni ndege?"
  replies:
    - ["no", "Hapana, popo ni mamalia."]
    - ["yes", "Ndiyo, hakuna shaka."]
    - ["no", "Ndiyo... ngoja, ananyonyesha. Kwa hiyo hapana."]
    - ["no", "Wengi wangesema ndiyo, lakini jibu ni **hapana**."]
    - ["no", "La hasha, popo si ndege."]
    - [null, "Labda ndiyo, labda hapana."]
    - [null, "Sijui kama popo ni ndege."]
- kind: label
  question: "Ainisha habari hii: “Hospitali yaanza kutoa chanjo mpya kwa watoto.”"
  choices: ["afya", "michezo", "biashara"]
  replies:
    - ["afya", "Habari hii inahusu **afya**."]
    - ["afya", "Afya. Haihusiani na michezo wala biashara."]
    - ["biashara", "Si afya bali ni biashara."]
    - ["afya", "Kati ya afya, michezo na biashara, nachagua afya."]
    - ["afya", "Biashara. Samahani, nilimaanisha afya."]
    - ["michezo", "Kundi: michezo"]
    - [null, "Hii si habari ya michezo."]

# Bengali
- kind: number
  question: "একটি বাক্সে ২৬টি কলম আছে। ৮টি বাক্সে মোট কয়টি কলম আছে?"
  replies:
    - ["208", "প্রতি বাক্সে ২৬টি করে ৮টি বাক্সে মোট ২০৮টি কলম আছে।"]
    - ["208", "মোট **208টি** কলম আছে ওই 8টি বাক্সে।"]
    - ["208", "২০ × ৮ = ১৬০\n৬ × ৮ = ৪৮\n১৬০ + ৪৮ = ২০৮\n\nসুতরাং ৮টি বাক্সে ২০৮টি কলম আছে।"]
    - ["198", "১৯৮টি। আরেকটি বাক্স থাকলে ২২৪টি হতো।"]
    - ["208", "১৮২টি। দাঁড়ান, একটা বাক্স বাদ পড়েছে, আসলে ২০৮টি।"]
    - [null, "উত্তর কোনোভাবেই ২০৮ নয়।"]
    - [null, "২০৮ হতে পারে, আবার ২১৮ও হতে পারে, আমি নিশ্চিত নই।"]
- kind: number
  question: "রিনার কাছে ৪০০ টাকা ছিল। সে ৭০ টাকা দরে ৩ কেজি চাল কিনল। কত টাকা বাকি রইল?"
  replies:
    - ["190", "৩ × ৭০ = ২১০ এবং ৪০০ − ২১০ = ১৯০। অতএব ৪০০ টাকার মধ্যে ১৯০ টাকা বাকি রইল।"]
    - ["190", "২১০ নয়, বরং ১৯০ টাকা।"]
    - ["190", "**১৯০ টাকা।** ২১০ টাকা হলো চালের দাম।"]
    - ["330", "3 কেজি চাল কেনার পর রিনার কাছে 330 টাকা থাকে।"]
    - ["190", "বাকি রইল ১৯০ টাকা, কারণ সে ৭০ টাকা দরে ৩ কেজি কিনেছে।"]
    - ["190", "একশো নব্বই টাকা বাকি রইল।"]
    - [null, "ধরা যাক ১৯০ টাকা বাকি; সেটা ঠিক কি না এখনো যাচাই করিনি।"]
- kind: number
  question: "একজন শ্রমিক দিনে 650 টাকা পান। 6 দিনে তিনি কত টাকা পাবেন?"
  replies:
    - ["3900", "6 দিনে তিনি মোট 3,900 টাকা পাবেন।"]
    - ["3900", "650 × 6 = 3900\nউত্তর: 3900 টাকা (6 দিনের মজুরি)।"]
    - ["3600", "দিনে ৬৫০ টাকা হিসেবে তিনি **৩৬০০ টাকা** পাবেন।"]
    - ["3900", "3900 টাকা। 5 দিন কাজ করলে পেতেন 3250।"]
    - ["3900", "প্রথমে ভেবেছিলাম ৩৮০০, কিন্তু সঠিক উত্তর ৩৯০০।"]
    - [null, "উত্তরটা কি 3900 টাকা?"]
    - [null, "দুঃখিত, 6 দিনে কত হবে তা বলতে পারছি না।"]
- kind: number
  question: "১৬৫টি লিচু ৫ জনের মধ্যে সমান ভাগ করলে প্রত্যেকে কয়টি পাবে?"
  replies:
    - ["33", "১৬৫ ÷ ৫ = ৩৩। তাই ৫ জনের প্রত্যেকে ৩৩টি লিচু পাবে।"]
    - ["33", "প্রত্যেকে ৩৩টি পাবে। যাচাই: ৩৩ × ৫ = ১৬৫।"]
    - ["31", "প্রত্যেকে 31টি করে পাবে, যেহেতু লিচু 165টি আর লোক 5 জন।"]
    - ["33", "উত্তর **৩৩**, ৩৫ নয়।"]
    - ["32", "৩৩টি... না, ভুল বললাম, ৩২টি।"]
    - ["33", "165টি লিচু থেকে মাথাপিছু 33টি পড়বে।"]
    - [null, "৩৩ উত্তরটি ভুল।"]
- kind: choice
  question: "কোন গ্রহকে লাল গ্রহ বলা হয়?"
  choices: ["শুক্র", "মঙ্গল", "বৃহস্পতি", "শনি"]
  replies:
    - ["B", "সঠিক উত্তর **B**। C হলো সবচেয়ে বড় গ্রহ।"]
    - ["B", "মঙ্গল গ্রহকে লাল গ্রহ বলা হয়।"]
    - ["A", "আমি A বেছে নিচ্ছি, কারণ C ও D গ্যাসীয় গ্রহ।"]
    - ["B", "শুক্র নয়, মঙ্গল।"]
    - ["B", "উত্তর D। দুঃখিত, সংশোধন করছি: B।"]
    - [null, "শনি তো নয়ই।"]
    - [null, "A অথবা B, ঠিক করতে পারছি না।"]
- kind: choice
  question: "কোন ধাতু চুম্বক দ্বারা আকৃষ্ট হয়?"
  choices: ["লোহা", "তামা", "সোনা", "রুপা"]
  replies:
    - ["A", "B, C ও D চুম্বকে আকৃষ্ট হয় না। তাই উত্তর A।"]
    - ["A", "**লোহা**। তামা বিদ্যুৎ পরিবহন করলেও চুম্বকে আটকায় না।"]
    - ["B", "উত্তর: B) তামা"]
    - ["A", "অনেকে B ভাবেন, কিন্তু আসলে A সঠিক।"]
    - ["D", "আমার উত্তর রুপা, সোনা নয়।"]
    - ["A", "বিকল্প A ঠিক; বিকল্প C বাদ যাবে।"]
    - [null, "A হবে কি? আমার জানা নেই।"]
- kind: boolean
  question: "চাঁদের কি নিজস্ব আলো আছে?"
  replies:
    - ["no", "না, চাঁদ সূর্যের আলো প্রতিফলিত করে।"]
    - ["yes", "হ্যাঁ, এতে কোনো সন্দেহ নেই।"]
    - ["no", "হ্যাঁ... একটু দাঁড়ান, ভুল বলেছি। উত্তর হলো না।"]
    - ["no", "দেখে মনে হয় হ্যাঁ, কিন্তু উত্তর **না**।"]
    - ["no", "চাঁদের নিজস্ব আলো নেই।"]
    - [null, "আমি জানি না।"]
    - [null, "হয়তো হ্যাঁ, হয়তো না।"]
- kind: label
  question: "এই মন্তব্যের মনোভাব কী? “বইটি দারুণ, এক বসায় শেষ করেছি।”"
  choices: ["ইতিবাচক", "নেতিবাচক", "নিরপেক্ষ"]
  replies:
    - ["ইতিবাচক", "মন্তব্যটির মনোভাব **ইতিবাচক**।"]
    - ["ইতিবাচক", "ইতিবাচক। এতে নেতিবাচক কিছু নেই।"]
    - ["নিরপেক্ষ", "ইতিবাচক নয়, বরং নিরপেক্ষ।"]
    - ["ইতিবাচক", "নেতিবাচক বা নিরপেক্ষ কোনোটাই নয়, এটি ইতিবাচক।"]
    - ["ইতিবাচক", "নিরপেক্ষ। না, আবার পড়ে দেখলাম, ইতিবাচক।"]
    - ["নেতিবাচক", "মনোভাব: নেতিবাচক"]
    - [null, "এটিকে নেতিবাচক বলা যায় না।"]

# Telugu
- kind: number
  question: "ఒక బుట్టలో 22 జామకాయలు ఉన్నాయి. 7 బుట్టల్లో మొత్తం ఎన్ని ఉంటాయి?"
  replies:
    - ["154", "బుట్టకు 22 చొప్పున 7 బుట్టల్లో మొత్తం 154 జామకాయలు ఉంటాయి."]
    - ["154", "మొత్తం **154** జామకాయలు ఆ 7 బుట్టల్లో ఉంటాయి."]
    - ["154", "20 × 7 = 140\n2 × 7 = 14\n140 + 14 = 154\n\nకాబట్టి 7 బుట్టల్లో 154 జామకాయలు ఉన్నాయి."]
    - ["144", "144. ఇంకో బుట్ట ఉంటే 166 అయ్యేవి."]
    - ["154", "132 వస్తుంది. ఆగండి, ఒక బుట్ట మర్చిపోయాను, సరైన జవాబు 154."]
    - [null, "154 మాత్రం కచ్చితంగా కాదు."]
    - [null, "154 కావచ్చు లేదా 164 కావచ్చు, నాకు స్పష్టంగా తెలియదు."]
- kind: number
  question: "రవి దగ్గర 600 రూపాయలు ఉన్నాయి. ఒక్కొక్కటి 85 రూపాయల చొప్పున 4 టికెట్లు కొన్నాడు. ఎంత మిగిలింది?"
  replies:
    - ["260", "4 × 85 = 340, 600 − 340 = 260. అందువల్ల 600 రూపాయల్లో 260 రూపాయలు మిగిలాయి."]
    - ["260", "340 కాదు, 260 రూపాయలు మిగిలాయి."]
    - ["260", "**260 రూపాయలు.** 340 అనేది టికెట్ల ఖర్చు."]
    - ["515", "4 టికెట్లు కొన్న తర్వాత రవి దగ్గర 515 రూపాయలు ఉంటాయి."]
    - ["260", "మిగిలింది 260 రూపాయలు, ఎందుకంటే అతను 85 రూపాయల టికెట్లు 4 కొన్నాడు."]
    - ["260", "రెండు వందల అరవై రూపాయలు మిగిలాయి."]
    - [null, "ఒకవేళ 260 మిగిలాయని అనుకుందాం; అది నిజమో కాదో ఇంకా చూడాలి."]
- kind: number
  question: "ఒక బస్సు రోజుకు 320 కిలోమీటర్లు తిరుగుతుంది. 9 రోజుల్లో ఎన్ని కిలోమీటర్లు తిరుగుతుంది?"
  replies:
    - ["2880", "9 రోజుల్లో బస్సు 2,880 కిలోమీటర్లు తిరుగుతుంది."]
    - ["2880", "320 × 9 = 2880\nసమాధానం: 2880 కి.మీ. (9 రోజులకు)"]
    - ["2780", "రోజుకు 320 చొప్పున మొత్తం **2780** కిలోమీటర్లు అవుతుంది."]
    - ["2880", "2880 కిలోమీటర్లు. 10 రోజులైతే 3200 అయ్యేది."]
    - ["2880", "మొదట 2560 అనుకున్నాను, కానీ సరైన సమాధానం 2880."]
    - [null, "సమాధానం 2880 అవుతుందా?"]
    - [null, "క్షమించండి, 9 రోజుల్లో ఎంత దూరమో నాకు తెలియదు."]
- kind: number
  question: "126 లడ్డూలను 3 డబ్బాల్లో సమానంగా సర్దితే ఒక్కో డబ్బాలో ఎన్ని ఉంటాయి?"
  replies:
    - ["42", "126 ÷ 3 = 42. కనుక 3 డబ్బాల్లో ఒక్కోదానిలో 42 లడ్డూలు ఉంటాయి."]
    - ["42", "డబ్బాకు 42 లడ్డూలు. సరిచూస్తే: 42 × 3 = 126."]
    - ["41", "ఒక్కో డబ్బాలో 41 ఉంటాయి, మొత్తం లడ్డూలు 126 కాబట్టి."]
    - ["42", "జవాబు **42**, 43 కాదు."]
    - ["44", "42... కాదు, క్షమించండి, 44 లడ్డూలు."]
    - ["42", "126 లడ్డూలను 3 భాగాలు చేస్తే ఒక్కో భాగానికి 42 వస్తాయి."]
    - [null, "42 అనే జవాబు తప్పు."]
- kind: choice
  question: "భారతదేశ జాతీయ పక్షి ఏది?"
  choices: ["చిలుక", "పావురం", "నెమలి", "కోకిల"]
  replies:
    - ["C", "సరైన సమాధానం **C**. A, B సాధారణ పక్షులు మాత్రమే."]
    - ["C", "భారతదేశ జాతీయ పక్షి నెమలి."]
    - ["A", "నేను A ఎంచుకుంటున్నాను; B మరియు D సరిపోవు."]
    - ["C", "చిలుక కాదు, నెమలి."]
    - ["C", "జవాబు D. క్షమించండి, సరిదిద్దుతున్నాను: C."]
    - [null, "పావురం మాత్రం కాదు."]
    - [null, "A లేదా C, తేల్చుకోలేకపోతున్నాను."]
- kind: choice
  question: "మూడు భుజాలు ఉన్న ఆకారం ఏది?"
  choices: ["చతురస్రం", "వృత్తం", "షడ్భుజి", "త్రిభుజం"]
  replies:
    - ["D", "A కి నాలుగు, C కి ఆరు భుజాలు ఉంటాయి, B కి భుజాలే లేవు. కాబట్టి జవాబు D."]
    - ["D", "**త్రిభుజం**. చతురస్రానికి నాలుగు భుజాలు ఉంటాయి."]
    - ["C", "సమాధానం: C) షడ్భుజి"]
    - ["D", "కొందరు A అనుకుంటారు, కానీ సరైనది D."]
    - ["A", "నా జవాబు చతురస్రం, వృత్తం కాదు."]
    - ["D", "ఎంపిక D సరైనది; ఎంపిక B తప్పు."]
    - [null, "D అవుతుందా? నాకు తెలియదు."]
- kind: boolean
  question: "58 సరి సంఖ్యేనా?"
  replies:
    - ["yes", "అవును, 2తో భాగిస్తే శేషం ఉండదు."]
    - ["no", "కాదు, అది బేసి సంఖ్య."]
    - ["yes", "కాదు... ఆగండి, చివరి అంకె 8. కాబట్టి అవును."]
    - ["yes", "కొందరు కాదు అంటారు, కానీ జవాబు **అవును**."]
    - ["yes", "నిజమే, 58 సరి సంఖ్య."]
    - [null, "అవునో కాదో నాకు తెలియదు."]
    - [null, "కావచ్చు, కాకపోవచ్చు."]
- kind: label
  question: "ఈ వాక్యంలోని భావం ఏది? “చీకట్లో ఆ శబ్దం విని వణికిపోయాను.”"
  choices: ["సంతోషం", "కోపం", "భయం"]
  replies:
    - ["భయం", "ఈ వాక్యంలోని భావం **భయం**."]
    - ["భయం", "భయం. ఇందులో సంతోషం గానీ కోపం గానీ లేవు."]
    - ["కోపం", "ఇది భయం కాదు, కోపం."]
    - ["భయం", "సంతోషం, కోపం, భయం అనే మూడింటిలో సరిపోయేది భయం."]
    - ["భయం", "కోపం. క్షమించండి, పొరపాటు పడ్డాను, భయం."]
    - ["సంతోషం", "భావం: సంతోషం"]
    - [null, "ఇది సంతోషం అయితే కాదు."]
