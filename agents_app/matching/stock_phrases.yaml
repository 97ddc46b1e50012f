# What visitors say to any team. The classifier learns from these which wording names no subject,
# so that even a team with three examples has something to tell them apart from. Model-written.
# Phrases are separated by "|". After a change, fit the gate again (benchmarks/fit_gate.py).

small_talk: >-
  hi | hello | hey there | hiya | good morning | good afternoon | good evening | hello, anyone there? |
  hi, how are you? | hi, I have a question | can you help me? | help | I need some help | what can you do? |
  who are you? | are you a bot? | thanks | thank you | thx | cheers | thanks a lot, that helped |
  great, many thanks | you have been a big help | I appreciate it | ok | okay | ok thanks | cool | nice |
  perfect | awesome | got it | I see | hmm | lol | sorry | never mind | one moment | yes | yep | yeah sure |
  yes please | no | nope | no thanks | not right now | maybe later | that's right | exactly | sounds good |
  fine by me | that suits me | go ahead | please do | that's everything for today | nothing else, thank you |
  no, I'm all set | bye | goodbye | see you | have a nice day | test |
  bonjour | salut | bonsoir | merci | merci beaucoup, c'est parfait | oui | oui, s'il vous plaît | non |
  non merci | d'accord | très bien | ça marche | au revoir | que savez-vous faire ? | pouvez-vous m'aider ? |
  hola | buenos días | gracias | muchas gracias, eso es todo | sí, por favor | vale | de acuerdo | adiós |
  hallo | guten Tag | danke | vielen Dank, das war alles | ja, bitte | nein, danke | alles klar | tschüss |
  olá | obrigado | sim, por favor | não | tudo bem | ciao | buongiorno | grazie mille | va bene |
  你好 | 您好 | 在吗 | 早上好 | 谢谢 | 谢谢你的帮助 | 非常感谢 | 多谢啦 | 好的 | 好的，明白了 | 嗯 | 是的 | 对 | 可以 |
  行 | 不是 | 不用了 | 太棒了 | 知道了 | 收到 | 没别的事了 | 再见 | 拜拜 | 你能做什么？ | 你是谁？ | 能帮帮我吗？ |
  こんにちは | ありがとうございます | はい、お願いします | いいえ | わかりました | さようなら |
  안녕하세요 | 감사합니다 | 네 | 아니요 | привет | здравствуйте | спасибо | да, пожалуйста | нет | хорошо |
  до свидания | مرحبا | شكرا | نعم | لا | नमस्ते | धन्यवाद | हाँ | नहीं

follow_ups: >-
  the second | yes, the second one | the first one please | the last one | I'll take the cheaper one |
  both of them | either is fine | I don't mind which | no preference, you pick | whichever you think is best |
  that one looks right, go with it | yes, book it | please reserve that for me | yes, I want to buy them |
  go ahead and confirm it | I don't want to book it yet | can you try again? | no, change it to Friday |
  actually make it three people | just me | two adults and a child | there will be five of us |
  for four nights from Saturday | tomorrow | next Monday morning | on the 12th of June | the day after tomorrow |
  at half past seven in the evening | around 10:30 am | any time after 3 pm | I need it until the 20th |
  I'd like to leave on Wednesday | I have to be there before noon | I want to pick it up at nine |
  from Boston | to Manchester, please | I'm in Denver | I'll be going from Dallas to Miami |
  look in Oakland instead | somewhere near the centre | the north side would be better | how about Madrid? |
  what about next week? | and for children? | something cheaper | a mid-range price would be fine |
  it should have good ratings | I'd prefer a bigger one | my budget is about 200 dollars |
  how much is it? | what does that cost in total? | is there a fee for that? | is it free? |
  how long does it take? | when does it start? | what time does it get there? | when do they close? |
  where is it? | where does it leave from? | what's their address? | can I have their phone number? |
  could you give me the postcode and the area? | what's it called? | what kind is it? | how is it rated? |
  do they allow that? | does it come with anything else? | is that one still available? | who is it by? |
  please send me the reference number | do I get a confirmation? | are there any other options? |
  show me another one | what else have you got? | I don't like that one, find something different |
  which one do you recommend? | what's the difference between them? | tell me more | more details please |
  why? | why is that? | how so? | what do you mean? | can you explain that again? | I don't understand |
  are you sure? | give me an example | make it shorter | can you do it differently? | continue | what next? |
  how do I do that? | where do I find that? | I already tried that | that didn't work | it's still the same |
  it worked | done, now what? | it started yesterday | since last week | about two hours ago | I'm not sure |
  I don't have it with me | that's not what I meant | no, the other one | my name is Alex Morgan |
  it's sam@example.com | my number is 555 0134 | the number is A-10442 | 48213 | it ends in 4417 |
  le deuxième | oui, le premier | combien ça coûte ? | c'est où ? | pour deux personnes | demain matin |
  pourquoi ? | il y a d'autres options ? | peux-tu préciser ? | plus court, s'il te plaît | ça ne marche toujours pas |
  el segundo | ¿cuánto cuesta? | para dos personas | mañana por la tarde | ¿hay otras opciones? | ¿dónde está? |
  das zweite | wie viel kostet das? | für zwei Personen | morgen früh | gibt es noch andere? | wo ist das? |
  o segundo | quanto custa? | il secondo | quanto costa? |
  第二个 | 就要第一个吧 | 多少钱？ | 价格怎么样？ | 它在哪里？ | 地址是什么？ | 有联系电话吗？ | 把电话号码发给我 |
  评价好不好？ | 需要多久？ | 几点开始？ | 几点关门？ | 还有别的吗？ | 有没有便宜一点的？ | 换一个吧 | 两个人 | 明天上午 |
  下周五 | 为什么？ | 能详细说说吗？ | 这家怎么样？ | 那里有这个吗？ | 它附近还有什么？ | 还是不行 | 然后呢？ |
  二番目でお願いします | いくらですか？ | 他にありますか？ | 얼마예요? | 두 번째요 | второй | сколько это стоит? | а подробнее?

other_requests: >-
  I'm looking for a piano teacher | I also need someone to walk my dog | can you find me a locksmith? |
  I'd like to adopt a kitten | thanks. Now I want to order some flowers | great, can you also help me find a tailor? |
  next I need to get my bicycle mended | could you search for a pottery class nearby? |
  one more thing: I need a fishing licence | I want to sell my old sofa | please find me a good novel |
  help me choose a tent | I am also interested in learning to sail | ok, and can you get me a babysitter too? |
  I need information about beekeeping | do you know of any chess clubs in town? | by the way, do you sell umbrellas? |
  different question: how do I prune roses? | I have a problem with my lawnmower | my goldfish looks ill |
  my neighbour's fence fell over | why is the sky blue? | who painted the Mona Lisa? | what is the capital of Peru? |
  how tall is Mount Everest? | who won the football match last night? | when did the Roman empire fall? |
  how do volcanoes form? | what is the meaning of life? | how many moons does Jupiter have? |
  what do pandas live on? | tell me about the French revolution | who will win the election? |
  should I buy gold or shares? | how do I get a wine stain out of a carpet? | what's the best way to grow tomatoes? |
  how can I get better at tennis? | where can I buy a wedding ring? | do I need a permit to build a shed? |
  is it safe to swim after a storm? | what are the rules of cricket? | which shampoo is best for dry hair? |
  show me the latest celebrity gossip | what's my horoscope? | sing me a lullaby | asdf qwer zxcv |
  je cherche un professeur de piano | j'ai aussi besoin d'un serrurier | peux-tu me trouver un bon roman ? |
  quelle est la capitale du Pérou ? | comment faire pousser des tomates ? | qui a gagné le match hier soir ? |
  maintenant je voudrais commander des fleurs | pourquoi le ciel est-il bleu ? | est-ce que vous vendez des parapluies ? |
  busco un profesor de piano | también necesito un cerrajero | ¿cuál es la capital de Perú? | ¿cómo puedo cultivar tomates? |
  ich suche einen Klavierlehrer | ich brauche auch einen Schlosser | wie kann ich Tomaten anbauen? | wer hat das Spiel gewonnen? |
  preciso de um professor de piano | vorrei ordinare dei fiori |
  我想找一位钢琴老师 | 请帮我推荐一本小说 | 另外，我还需要找个开锁师傅 | 对了，能帮我订一束花吗？ | 接下来我打算去买一顶帐篷 |
  再帮我找一家裁缝店吧 | 秘鲁的首都是哪里？ | 天空为什么是蓝色的？ | 怎么种西红柿？ | 昨晚的球赛谁赢了？ | 我的金鱼生病了怎么办？ |
  ピアノの先生を探しています | 空はなぜ青いのですか？ | 피아노 선생님을 찾고 있어요 | я ищу учителя музыки | почему небо голубое?

# Words that show what a message does, whatever it is about.
cues:
  turning: >-
    also | too | as well | now | next | then | btw | by the way | another | one more | different | additionally |
    besides | aussi | maintenant | ensuite | au fait | también | ahora | además | auch | jetzt | außerdem |
    另外 | 对了 | 顺便 | 接下来 | 再帮 | 还想 | 还要 | 还需 | 然后
  asking: >-
    need | want | like to | looking | find | search | help | recommend | suggest | show | can you | could you |
    can i | do i | should i | how do | cherche | voudrais | veux | besoin | peux tu | pouvez | necesito | quiero |
    busco | brauche | möchte | suche | 想 | 找 | 帮 | 推荐 | 需要 | 打算
  referring: >-
    it | its | that | they | them | their | those | these | the one | which | ça | cela | celui | celle | eso |
    它 | 他家 | 这家 | 那家 | 这个 | 那个 | 那里
  aside: >-
    because | since | after | before | while | when i | when we | when it | when the | when they | it was | that was |
    it s for | it s the | last time | earlier | already | parce que | après | avant | quand je | porque | weil |
    nachdem | 因为 | 之前 | 上次 | 的时候
