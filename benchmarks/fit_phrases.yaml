# What visitors say around their requests, by language, for the conversations made from fit_teams/.
# Model-written, and worded apart from the classifier's stock phrases. Phrases are separated by "|".
#   lead_ins: said just before a change of subject     closings: end a conversation
#   asides: fit into any subject                       strays: requests that none of the teams handles

en:
  lead_ins: >-
    Thanks. | Great, thank you! | Okay. | Perfect. | That sounds good. | That works for me. | No, not right now. | Good to know. |
    Yes, that's fine. | No thanks, I don't want to book it. | Cool, | ok | Got it. One more thing: | Alright, and | Also, |
    Thanks for that. | That's all I needed on that. | Not yet. | Yes, I have another question. | Sure. | Never mind that. |
    Excellent, I like that one. | Actually, | Oh, and | No need. | Yes, there is. | Wonderful, thanks for your help. | Before I go,
  closings: >-
    Thanks, that will be all. | No, that's it for today. Thank you! | Thank you for all your help. | I appreciate your assistance. |
    That's everything I needed, goodbye. | No, I'm good. | Great, thanks so much. Have a good evening. | Nope, we're done here. |
    Thanks for sorting that out. | You've been very helpful, I don't need anything more. | Okay, thanks for the information. |
    I think that covers it. | Brilliant, cheers for that. | No thank you, I have to go now. | Thanks anyway. | That is all I wanted to know.
  asides: >-
    Yes, that is correct. | Yes, that sounds right to me. | Sure, that would be great. | That's fine, please go ahead with it. |
    No, that's wrong. | Sorry, I meant the 16th. | Can you check that again for me? | Could you repeat the price? |
    I don't really have a preference. | What would you suggest? | Is there any other choice? | Hmm, I'm not keen on that. What else can you find? |
    Okay, I like the sound of that. | Yes please, and send me a confirmation. | Can I get a reference for that? | How do I contact them? |
    I'd like to go ahead with that one. | Can you do that for me now? | I need it by Friday. | I want it for next week. |
    Could we make it a little later? | No, I need it for 3 people. | It doesn't matter to me. | Please try a different day. |
    I'm not ready to decide yet. | That's too expensive. | I'll need the details, please. | Can you tell me a bit more about it? |
    I would like it in the morning. | Let's try Thursday at 14:30 then. | Yes, I'm sure. | Sounds good. Can you arrange it? |
    Wait, let me check. | Does that cost extra? | Is that the best you can do? | I'm in San Diego. | Please look in London. |
    Right, and how long would that take? | Yeah, that'll do nicely. | I've changed my mind, I want the earlier one.
  strays: >-
    how deep is the Pacific | who invented the zip | what's the population of Nigeria | when was the Eiffel tower built |
    how do I get rid of wasps | what time is sunset on Mars | can you name a good documentary about whales | who is the richest person alive |
    is coffee bad for your teeth | how do magnets work | what's the score in the basketball | which stocks went up today |
    tell me the plot of Macbeth | how do I tie a bow tie | what does a notary do | I need a divorce lawyer |
    where can I buy fireworks | how old is the queen of Denmark | how much does an elephant weigh | what language do they speak in Suriname |
    find me a tattoo artist | how do I become a pilot | what's the best video game this year | are ghosts real |
    how do I sharpen a chisel | why do cats purr | I want to learn the banjo | what are today's headlines |
    who should I vote for | how many bones are in the hand | can I grow lemons indoors | what size is a tennis court |
    give me tips for a first date | what causes earthquakes | how do I paint over wallpaper | is the moon full tonight |
    which binoculars should I get | what was the first film with sound | how do I knit a scarf | what's the price of bitcoin |
    I'm looking for a second-hand canoe | how long do tortoises live | explain the offside rule | when does the hunting season open |
    what colour goes with mustard | help me name my boat | who sings in the band Queen | how are diamonds made |
    please order me a telescope | how can I stop biting my nails | what's the tallest waterfall | show me pictures of castles in Spain |
    what is the speed of sound | can you read my palm | how do I join the navy | which team is top of the league |
    what should I get my aunt for Christmas | how many people live on the space station | is it legal to keep a fox | where did jazz come from |
    I need to find my old school friend | what do the Amish believe | how do I remove a splinter | how do submarines get air |
    make my phone's wallpaper a dolphin | what are the best hiking boots | was Napoleon really short | how do I start a podcast studio
zh:
  lead_ins: 好的，谢谢。 | 嗯，知道了。 | 行， | 太好了！ | 收到， | 好嘞，我记下了。 | 不错，就这个吧。 | 那先这样。 | 对了， | 谢谢啦，
  closings: 好的，没有其他问题了，谢谢！ | 非常感谢你的帮助，再见。 | 行，我都记下了，多谢。 | 就这些了，辛苦啦。 | 明白了，麻烦你了。 | 暂时不需要了，拜拜。
  asides: >-
    好的，那就这个吧。 | 能再说一遍吗？ | 还有其他的可以选吗？ | 这个要花多少钱呢？ | 麻烦告诉我一下联系方式。 | 我想改到后天。 |
    都可以，你推荐一个吧。 | 嗯，具体是什么情况？ | 那大概需要多长时间？ | 帮我再确认一下好吗？ | 不对，是三个人。 | 有点贵啊。
  strays: >-
    太平洋有多深？ | 谁发明了拉链？ | 猫为什么打呼噜？ | 今天股市怎么样？ | 我想学吹笛子 | 地震是怎么形成的？ | 帮我给孩子起个名字 |
    大象有多重？ | 哪里能买到望远镜？ | 唐朝是哪年建立的？ | 怎么织围巾？ | 我想找个离婚律师
fr:
  lead_ins: Merci. | Parfait. | D'accord, | Très bien, merci. | Au fait,
  closings: Merci, ce sera tout. | Non, c'est bon, bonne journée. | Super, merci pour votre aide.
  asides: Oui, c'est bien ça. | Vous pouvez répéter ? | Plutôt vendredi. | Je n'ai pas de préférence. | C'est un peu cher.
  strays: qui a inventé la fermeture éclair | pourquoi les chats ronronnent | je cherche un avocat | comment tricoter une écharpe
es:
  lead_ins: Gracias. | Perfecto. | Vale, | Muy bien, gracias. | Por cierto,
  closings: Gracias, nada más. | No, eso era todo, hasta luego. | Genial, gracias por la ayuda.
  asides: Sí, es correcto. | ¿Me lo repites? | Mejor el viernes. | Me da igual. | Es un poco caro.
  strays: quién inventó la cremallera | por qué ronronean los gatos | busco un abogado | cómo se teje una bufanda
de:
  lead_ins: Danke. | Perfekt. | Okay, | Sehr gut, danke. | Übrigens,
  closings: Danke, das wäre alles. | Nein, sonst nichts, schönen Tag. | Super, danke für die Hilfe.
  asides: Ja, das stimmt. | Können Sie das wiederholen? | Lieber am Freitag. | Das ist mir egal. | Das ist etwas teuer.
  strays: wer hat den Reißverschluss erfunden | warum schnurren Katzen | ich suche einen Anwalt | wie strickt man einen Schal
