# What visitors say to any team, by language; phrases are separated by "|". Model-written.
# English replies are in small_talk.py, where they follow the site's language.
en:
  greeting: >-
    hi | hii | hello | hey | heya | hiya | howdy | yo | greetings | good morning | good afternoon | good evening |
    good day | morning | how are you | how are you doing | how's it going | what's up | sup | anyone there |
    is anyone there | anybody there | are you there |
    anyone around | anybody around | is anybody there | nice to meet you | test | testing
  thanks: >-
    thanks | thank you | thank u | thx | ty | cheers | many thanks | appreciate it | appreciated | that helps |
    that helped | helpful | that worked | it works now | that fixed it
  goodbye: >-
    bye | goodbye | good bye | see you | see ya | good night | have a nice day | have a good day | that's all |
    that is all | that's it | nothing else | no thanks | no thank you | i'm done | all set | take care
  abilities: >-
    help | help me | can you help | can you help me | what can you do | what do you do | what else can you do |
    what can you help with | what can you help me with | how can you help | how can you help me | what do you know |
    what can i ask | what can i ask you | what should i ask | what are you for | what is this | what's this |
    how does this work | what are my options | menu | options | start | what are you able to do | what topics do you cover |
    what do you offer | what can you tell me | what can this do | what can you answer | what questions can i ask |
    what are you able to help me with | what are you able to help with | what are you good at | what's your purpose |
    what are your capabilities | what kind of things can you do | what kind of things can you help with
  identity: >-
    who are you | what are you | who is this | who am i talking to | what's your name | what is your name |
    are you a bot | are you a robot | are you human | are you a human | are you real | are you a real person |
    are you an ai | are you ai | is this a bot
  agreement: >-
    ok | okay | k | cool | great | nice | good | perfect | awesome | brilliant | excellent | alright | all right |
    got it | i see | sounds good | makes sense | understood | yes | yeah | yep | sure | no | nope | never mind | useful |
    lovely | wonderful | fantastic | amazing | interesting | fine | right | good to know | will do | noted | no problem |
    nevermind | lol | haha | hmm | wow
  padding: >-
    there | again | so | very | much | a lot | a bunch | a million | please | oh | well | and | then | all | everyone |
    for me | for now | for today | today | here | later | that's | that was | that is | this is | really | super | i |
    for your help | for the help | for the info | for that | for everything | you've been | exactly | actually | guys |
    it's | was | quite | pretty | kind | kindly | mate | friend | bot | folks | team | man | um | uh | but | just | now |
    anyway | too | tell me | show me | you're | you are | for the tips | for the advice | for your time | the best | with |
    for all the help | for all your help | for helping | for the answer | for the information | for explaining | anyone
  # Short answers to a question of ours. Politeness may stand beside them, and means nothing alone.
  consent: >-
    yes | y | yeah | yea | yep | yup | sure | ok | okay | alright | all right | fine | of course | go ahead | go on |
    go for it | do it | please do | sounds good | why not | absolutely | definitely | certainly | that's fine
  refusal: >-
    no | n | nope | nah | no way | not now | not yet | not really | don't | do not | rather not | i'd rather not |
    i would rather not | stay | stay here | no need
  backing_out: >-
    never mind | nevermind | nvm | forget it | forget that | forget about it | cancel | cancel that | stop | skip |
    skip it | leave it | don't bother | don't worry about it | doesn't matter | it doesn't matter | changed my mind |
    i changed my mind | i've changed my mind | maybe later | i'd rather not say | i don't want to
  not_knowing: >-
    i don't know | don't know | dunno | idk | no idea | i have no idea | not sure | i'm not sure | i don't have it |
    i don't have one | i don't have that | i can't find it | i don't remember | i can't remember | i forgot | i lost it
  politeness: please | thanks | thank you | thx | cheers | sorry | oh | ah | well | um | hmm | actually | then | just | anyway
fr:
  greeting: bonjour | salut | bonsoir | coucou | ça va | comment ça va | comment allez-vous
  thanks: merci | je vous remercie | je te remercie
  goodbye: au revoir | à bientôt | bonne journée | bonne soirée | c'est tout | non merci
  abilities: >-
    aide | aide-moi | aidez-moi | que peux-tu faire | que pouvez-vous faire | que sais-tu faire | que savez-vous faire |
    qu'est-ce que tu sais faire | qu'est-ce que tu peux faire | tu sais faire quoi | tu peux faire quoi |
    peux-tu m'aider | pouvez-vous m'aider | comment ça marche
  identity: qui es-tu | qui êtes-vous | tu es qui | es-tu un robot
  agreement: d'accord | parfait | très bien | oui | non | ça marche | génial | compris
  padding: beaucoup | bien | c'est | pour moi | pour ton aide | pour votre aide | s'il te plaît | s'il vous plaît | à tous
  consent: oui | ouais | d'accord | bien sûr | volontiers | allez-y | vas-y | je veux bien | ça marche
  refusal: non | pas maintenant | pas la peine | je préfère pas | je ne préfère pas
  backing_out: >-
    laisse tomber | laissez tomber | tant pis | annuler | annule | annulez | oublie | oubliez | peu importe |
    j'ai changé d'avis | plus tard
  not_knowing: je ne sais pas | je sais pas | aucune idée | je ne l'ai pas | je ne le trouve pas
  politeness: merci | s'il te plaît | s'il vous plaît | svp | désolé | bon | alors | finalement
  replies:
    greeting: Bonjour ! Que puis-je faire pour vous ?
    thanks: Avec plaisir ! Autre chose ?
    goodbye: Au revoir, et à bientôt !
    abilities: Je suis un assistant automatique, et pour l'instant je réponds avec des réponses enregistrées.
    agreement: D'accord. Que puis-je faire d'autre pour vous ?
    colleagues: "Dans cette équipe : %(names)s. Posez votre question, elle ira au bon endroit."
    miss: Désolé, je n'ai pas de réponse enregistrée à cela.
    offer: "Voici des questions que vous pouvez poser :"
    abilities_with_pages: Je suis un assistant automatique, et je réponds à partir de nos pages d'aide.
    quote: "Extrait de %(page)s :"
    closest: "Voici les pages les plus proches :"
    no_page: "Désolé, je ne sais pas : je n'ai rien trouvé dans nos pages d'aide."
    limit: Désolé, une limite d'utilisation est atteinte. Pour l'instant, je ne peux donner que des réponses toutes prêtes.
    person: Vous pouvez demander à parler à une personne.
zh:
  greeting: 你好 | 您好 | 嗨 | 哈喽 | 早上好 | 下午好 | 晚上好 | 在吗 | 在不在 | 有人吗
  thanks: 谢谢 | 多谢 | 感谢 | 谢了 | 辛苦了 | 謝謝
  goodbye: 再见 | 拜拜 | 晚安 | 没有了 | 没事了 | 不用了 | 再見
  abilities: >-
    帮助 | 帮帮我 | 能做什么 | 会做什么 | 可以做什么 | 能干什么 | 能干嘛 | 会什么 | 能做些什么 | 能帮我什么 | 能帮我做什么 |
    可以帮我做什么 | 有什么功能 | 可以问什么 | 怎么用
  identity: 你是谁 | 你是机器人吗 | 你是真人吗 | 你叫什么 | 你叫什么名字
  agreement: 好 | 好的 | 嗯 | 行 | 可以 | 明白 | 知道了 | 收到 | 是的 | 不错 | 太好了 | 太棒了
  padding: 你 | 您 | 我 | 你们 | 都 | 啊 | 呀 | 啦 | 了 | 呢 | 哦 | 吗 | 非常 | 太 | 请问 | 的帮助
  consent: 是 | 是的 | 好 | 好的 | 可以 | 行 | 对 | 嗯 | 要 | 同意 | 没问题
  refusal: 不 | 否 | 不是 | 不要 | 不用 | 不行 | 不必 | 不好 | 不可以 | 不同意 | 不需要 | 先不
  backing_out: 算了 | 取消 | 不用了 | 没事了 | 以后再说
  not_knowing: 不知道 | 不记得 | 忘了 | 找不到
  politeness: 谢谢 | 请 | 我 | 吧 | 啊 | 呀 | 了 | 那 | 还是
  replies:
    greeting: 你好！有什么可以帮你的？
    thanks: 不客气！还有别的问题吗？
    goodbye: 再见，欢迎随时再来！
    abilities: 我是自动助手，目前用预先保存的答案来回复。
    agreement: 好的。还有什么可以帮你的？
    colleagues: 团队成员：%(names)s。直接提问即可，问题会转给合适的成员。
    miss: 抱歉，这个问题我没有现成的答案。
    offer: 你可以试试这些问题：
    abilities_with_pages: 我是自动助手，根据帮助页面来回答。
    quote: 摘自%(page)s：
    closest: 以下页面最接近你的问题：
    no_page: 抱歉，我不知道：帮助页面里没有找到相关内容。
    limit: 抱歉，已达到使用上限，目前我只能提供现成的答案。
    person: 你可以要求转人工。
