# As en.yaml, for the other languages. In `counted`, {b} is a number that the question gives.
de:
  question: "Wie viel zahlt Mia für {b} Hefte?"
  stated: ["Die <|richtige >Antwort <ist|lautet|lautet:\n\n> {a}.", "Antwort: {a}", "<Also|Daher> ist {a} die richtige Antwort.", "Die Antwort ist nicht {b}, sondern {a}."]
  concluded: ["<Also ist es|Es ist|Das Ergebnis ist|Ich wähle|Richtig ist> {a}.", "{a} ist <richtig|korrekt>.", "Es ist {a}, nicht {b}."]
  counted: ["<Also zahlt Mia|Mia zahlt also|Sie zahlt> {a} <Euro |>für {b} Hefte.", "Für {b} Hefte zahlt Mia insgesamt {a}.", "Es sind {a} Hefte."]
  no_answer: ["<Nicht|Es ist nicht|Die Antwort ist nicht|Es sind nicht|Keineswegs> {b}.", "{b} ist <falsch|nicht richtig|es nicht>.", "<Vielleicht|Falls es> {b}<?| ist, stimmt etwas nicht.>", "Die Antwort ist {b} oder {c}."]
es:
  question: "¿Cuánto paga Ana por {b} libros?"
  stated: ["La respuesta <|correcta >es<| la|:\n\n> {a}.", "Respuesta: {a}", "La respuesta no es {b}, sino {a}."]
  concluded: ["<Por lo tanto, es|El resultado es|Elijo|La opción correcta es la|Es> {a}.", "{a} es <correcto|la correcta>."]
  counted: ["Por lo tanto, Ana paga {a} por {b} libros.", "Por los {b} libros paga un total de {a}.", "Hay {a} libros."]
  no_answer: ["<No es|La respuesta no es|No son|Nunca> {b}.", "{b} <es incorrecta|no es correcto>.", "La respuesta no es {b}, sino la otra.", "La respuesta es {b} o {c}.", "No hay duda de eso."]
fr:
  question: "Combien Léa paie-t-elle pour {b} livres ?"
  stated: ["La <bonne réponse|réponse|réponse correcte> est<| :\n\n> {a}.", "Réponse : {a}", "La réponse n'est pas {b}, mais {a}."]
  concluded: ["<Donc, c'est|Le résultat est|Je choisis|C'est> {a}.", "{a} est <correct|la bonne option>."]
  counted: ["<Donc|Ainsi>, Léa paie {a} pour {b} livres.", "Pour {b} livres, elle paie {a} au total.", "Il y a {a} livres."]
  no_answer: ["<Ce n'est pas|Pas|La réponse n'est pas|Il n'y a pas> {b}.", "{b} <est incorrecte|n'est pas correct>.", "La réponse est {b} ou {c}."]
pt:
  question: "Quanto paga a Ana por {b} livros?"
  stated: ["A resposta <|correta >é<| a> {a}.", "Resposta: {a}"]
  concluded: ["<Portanto, é|O resultado é|A alternativa correta é> {a}."]
  counted: ["Portanto, a Ana paga {a} por {b} livros."]
  no_answer: ["<Não é|A resposta não é> {b}.", "{b} está errada."]
it:
  question: "Quanto paga Anna per {b} libri?"
  stated: ["La risposta <|corretta >è<| la> {a}.", "Risposta: {a}"]
  concluded: ["<Quindi è|Il risultato è> {a}."]
  counted: ["Quindi Anna paga {a} per {b} libri."]
  no_answer: ["<Non è|La risposta non è> {b}.", "{b} è sbagliata."]
nl:
  question: "Hoeveel betaalt Eva voor {b} boeken?"
  stated: ["Het <|juiste >antwoord is {a}.", "Antwoord: {a}"]
  concluded: ["<Dus het is|De uitkomst is> {a}."]
  counted: ["Dus Eva betaalt {a} voor {b} boeken."]
  no_answer: ["<Niet|Het antwoord is niet> {b}.", "{b} is fout."]
ru:
  question: "Сколько заплатит Оля за {b} книг?"
  stated: ["<Ответ:|Правильный ответ:|Правильный ответ —|Итак, ответ:> {a}<.|>", "Ответ не {b}, а {a}."]
  concluded: ["<Итак, это|Результат равен|Я выбираю|Верный вариант —|Это> {a}.", "{a} — верный вариант."]
  counted: ["<Таким образом|Итак>, Оля заплатит {a} за {b} книг.", "За {b} книг она заплатит всего {a}.", "У неё {a} книг."]
  no_answer: ["<Не|Это не|Ответ не> {b}.", "{b} <не подходит|неверен>.", "Ответ: {b} или {c}."]
sw:
  question: "Asha atalipa kiasi gani kwa vitabu {b}?"
  stated: ["<Jibu|Jibu sahihi|Kwa hivyo, jibu> ni<|:\n> {a}.", "Jibu: {a}", "Jibu si {b}, bali ni {a}."]
  concluded: ["<Kwa hivyo, ni|Chaguo sahihi ni|Ninachagua> {a}."]
  counted: ["Kwa hivyo, Asha atalipa {a} kwa vitabu {b}.", "Hivyo, kwa vitabu {b} atalipa jumla ya {a}.", "Ana vitabu {a}."]
  no_answer: ["<Si|Sio|Jibu si> {b}.", "{b} si sahihi.", "Jibu ni {b} au {c}."]
zh:
  question: "小明买{b}本书要付多少钱？"
  stated: ["<|所以|因此，|因此，正确>答案<是|为|是：\n\n|：>{a}<。|>", "{b} 不对，答案是 {a}。", "答案不是{b}，而是{a}。", "答：{a}"]
  concluded: ["<我选择 |我選擇 |应该选|结果是|所以是|正确的选项是>{a}<。|>", "{b}项太小，{c}项也不是，只有选项{a}是正确的。", "因此，{a}是<正确的|最合适的>。"]
  counted: ["<因此|所以>，小明买{b}本书<一共|>要付{a}<元|>。", "小明要付{a}元来买这{b}本书。", "一共有{a}本书。"]
  no_answer: ["<不是|答案不是|并非>{b}。", "<|选项>{b}<不对|是错误的|不正确|不是答案>。", "答案是{b}或{c}。", "如果是{b}，那就有问题。"]
ja:
  question: "花子は{b}冊の本にいくら払いますか？"
  stated: ["<|したがって、|よって、><答え|正解>は<|、|\n\n>{a}<です。|>", "<答え|回答>：{a}", "答えは{b}ではなく、{a}です。"]
  concluded: ["<結果は|正しいのは|最も適切な選択肢は|つまり、>{a}です。", "{a}<が正しいです|を選びます|です>。"]
  counted: ["<したがって|よって>、花子は{b}冊の本に<合計|>{a}<円|>を払います。", "{b}冊の代金は{a}円になります。", "本は{a}冊あります。"]
  no_answer: ["<|答えは>{b}<ではありません|ではない|じゃない>。", "{b}は<誤りです|間違いです|正しくありません>。", "答えは{b}または{c}です。", "{b}かもしれません。"]
ko:
  question: "민수는 책 {b}권에 얼마를 냅니까?"
  stated: ["<|따라서 ><정답|답>은 {a}입니다.", "정답: {a}"]
  concluded: ["<결과는 |>{a}입니다."]
  counted: ["따라서 민수는 책 {b}권에 총 {a}원을 냅니다."]
  no_answer: ["<|정답은 >{b}<이|가> 아닙니다.", "{b}는 틀렸습니다."]
th:
  question: "มานีต้องจ่ายเงินเท่าไรสำหรับหนังสือ {b} เล่ม"
  stated: ["<|ดังนั้น >คำตอบ<|ที่ถูกต้อง>คือ <|ข้อ >{a}", "<ตอบ|คำตอบ:> {a}", "คำตอบไม่ใช่ {b} แต่เป็น {a}"]
  concluded: ["<ผลลัพธ์คือ|ฉันเลือก|ดังนั้นเป็น> {a}"]
  counted: ["ดังนั้น มานีต้องจ่าย<ทั้งหมด|> {a} บาท สำหรับหนังสือ {b} เล่ม", "ดังนั้น หนังสือ {b} เล่มมีราคา {a} บาท", "มีหนังสือ {a} เล่ม"]
  no_answer: ["<|คำตอบ>ไม่ใช่ {b}", "{b} <ไม่ถูกต้อง|ผิด>", "คำตอบคือ {b} หรือ {c}"]
bn:
  question: "রিমা {b}টি বইয়ের জন্য কত টাকা দেবে?"
  stated: ["<|সুতরাং, |তাই ><|সঠিক >উত্তর <হল|হলো|হবে|হল:\n> {a}।", "উত্তর: {a}", "উত্তর {b} নয়, বরং {a}।"]
  concluded: ["<ফলাফল হল|সঠিক বিকল্প হল> {a}।", "{a} সঠিক।"]
  counted: ["<সুতরাং|তাই|অতএব>, রিমা {b}টি বইয়ের জন্য <মোট |>{a} টাকা দেবে।", "তার কাছে {a}টি বই আছে।"]
  no_answer: ["<|উত্তর >{b} <নয়|না>।", "{b} <ভুল|সঠিক নয়>।", "উত্তর হল {b} অথবা {c}।"]
te:
  question: "రాధ {b} పుస్తకాలకు ఎంత చెల్లిస్తుంది?"
  stated: ["<|కాబట్టి, ><|సరైన ><సమాధానం|జవాబు><|:> {a}.", "సమాధానం {b} కాదు, {a}."]
  concluded: ["<ఫలితం|సరైన ఎంపిక> {a}.", "{a} సరైనది."]
  counted: ["<కాబట్టి|అందువల్ల>, రాధ {b} పుస్తకాలకు <మొత్తం |>{a} చెల్లిస్తుంది.", "ఆమె వద్ద {a} పుస్తకాలు ఉన్నాయి."]
  no_answer: ["<|సమాధానం >{b} కాదు.", "{b} తప్పు.", "సమాధానం {b} లేదా {c}."]
