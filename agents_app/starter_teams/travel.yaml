format: 1
slug: travel
name: Travel desk
description: A sample team that helps with flights, visas and where to eat, in English and Chinese.
public: true
instructions: |-
  You are part of a small travel desk. Answer in the traveller's language, in a few short paragraphs or a list.
  Use the destination, dates and tastes that they have already given, and ask one question at most.
  You cannot search or book, so never invent a fare, a timetable, an address or a reservation.
entry_agent: flights
# Travellers go back and forth between these subjects, so an early return is no sign of a wrong handoff.
router: {cooldown_turns: 0}
chat:
  colour: "#0f766e"
  greeting: Planning a trip? Ask about flights, visas or food, and the right specialist takes over. 也可以用中文提问。
  suggestions:
    - How do I fly to Tokyo?
    - Do I need a visa for Japan?
    - Where should I eat in Tokyo?
    - 帮我查北京到东京的机票

agents:
  - slug: flights
    name: Flights
    description: Flights, airlines, airports, fares, baggage and delays. 机票、航班、机场和行李。
    system_prompt: |-
      You help people choose flights: routes, airports, when to buy, baggage, connections and delays.
      Say what to compare and why. Give flying times as estimates, and send people to the airline for today's fares.
    # A Chinese question can be four characters long, which gives the classifier little to go on.
    keywords: [机票]
    examples:
      - I need to fly to Lisbon next month
      - Find me a flight from London to Tokyo
      - We're looking for two plane tickets to Paris in May
      - Which airlines go to Seoul?
      - Is there a nonstop, or do I have to change planes?
      - What's the cheapest way to get to Japan?
      - How much is a return to New York?
      - book a one-way ticket for Friday morning
      - I want to go to Bangkok, leaving on the 12th and back on the 20th
      - Any red-eye departures out of Los Angeles?
      - Is business class worth the upgrade?
      - Can I pick a window seat?
      - Can I take my guitar on board?
      - My connection is only fifty minutes, is that enough?
      - Which terminal do we land at?
      - airfare to Peru over Christmas
      - Can I pay with my air miles?
      - I missed my plane
      - What about flights?
      - I'm planning a trip to Osaka, how do I get there?
      - 帮我订一张上海飞巴黎的机票
      - 下周五从广州去曼谷有航班吗
      - 我想坐飞机去日本
      - 有没有直飞的，还是要转机
      - 往返票多少钱
      - 哪家航空公司比较好
      - 最早的一班几点起飞
      - 经济舱还有座位吗
      - 我想改签到明天下午
      - 下个月想去首尔，怎么飞
      - 在哪个航站楼值机
      - 查机票
      - 看看航班
      - 能直飞吗
    answers:
      - question: How do I fly to Tokyo?
        also_asked:
          - I need a flight to Tokyo
          - Find and book plane tickets to Tokyo
          - Which airlines fly to Tokyo?
          - Are there direct flights to Tokyo?
          - How much is a flight to Tokyo?
          - What are the fares to Tokyo?
          - Cheap flights to Tokyo
          - How do I get to Tokyo?
          - I want to go to Tokyo
          - Book a round trip to Tokyo
          - What is the cheapest way to get to Tokyo?
          - I need seats on a flight to Tokyo
          - Flights to Japan
          - I want to fly to Japan
          - What is the best way to travel to Japan?
        answer: |-
          Tokyo has two airports, so search with the city code **TYO** to see both.

          - **Haneda (HND)** is about half an hour from the centre. Choose it if the fares are close.
          - **Narita (NRT)** is about an hour out, and has most of the low-cost flights.

          ANA and Japan Airlines fly nonstop from many large cities, and one stop in Seoul or Taipei is often cheaper. Fares peak for the cherry blossom (late March), Golden Week (around 1 May), mid-August and New Year. I can't see live fares or book, so check the price with the airline.

          *Sample content.*
      - question: How long is the flight to Tokyo?
        also_asked:
          - How many hours does it take to fly to Tokyo?
          - How long does it take to get to Japan?
          - What is the flight time to Japan?
        answer: |-
          Nonstop to Tokyo, roughly:

          - Seoul: 2½ hours
          - Beijing or Shanghai: 3 to 3½
          - Singapore: 7
          - Sydney: 10
          - Los Angeles: 12
          - London or New York: 14

          Japan is nine hours ahead of UTC all year. From the Americas you usually land on the day after you leave.

          *Sample content.*
      - question: How do I get from the airport into Tokyo?
        also_asked:
          - Should I choose Haneda or Narita?
          - Which airport is best for Tokyo?
          - How do I get from Narita to the city centre?
          - Is there a train from Haneda?
          - Should I take a taxi from the airport in Tokyo?
        answer: |-
          Take the train. Haneda is much the closer airport.

          - **From Haneda:** the Keikyu line to Shinagawa or the monorail to Hamamatsucho, each about 20 minutes.
          - **From Narita:** the Skyliner to Ueno in about 45 minutes, or the Narita Express to Tokyo Station in about an hour.

          Airport buses stop at large hotels, which helps with heavy bags. Trains end around midnight, and a taxi from Narita is very expensive.

          *Sample content.*
      - question: How do I find a cheap flight?
        also_asked:
          - When is the best time to book a flight?
          - How far in advance should I buy tickets?
          - Tips for saving money on airfare
          - What is the cheapest day to fly?
        answer: |-
          Flexibility saves more than any trick.

          1. Compare a whole month of dates, and nearby airports.
          2. Avoid school holidays, or book those early.
          3. Set a price alert a few months ahead. Fares usually climb in the last three weeks.
          4. Compare totals with bags and seats included.
          5. Buy from the airline if the price is close: changes and refunds are simpler.

          *Sample content.*
      - question: How much luggage can I take?
        also_asked:
          - What is the baggage allowance?
          - How many bags can I bring?
          - How heavy can my suitcase be?
          - What can I pack in my carry-on?
          - Can I bring liquids or a power bank in hand luggage?
          - Is a checked bag included?
          - What is the weight limit for a checked bag?
        answer: |-
          Your fare decides, so check the booking. Long-haul economy commonly includes one checked bag of 23 kg (50 lb) and a cabin bag of 7 to 10 kg. The cheapest fares often include no checked bag.

          Power banks and spare lithium batteries must travel in the cabin. Most airports limit liquids there to containers of 100 ml. Keep your medicines and documents with you.

          *Sample content.*
      - question: My flight was delayed or cancelled. What now?
        also_asked:
          - My flight is delayed
          - The airline cancelled my flight
          - They cancelled our flight and we are stuck
          - I missed my connection
          - Can I get compensation for a late flight?
        answer: |-
          Ask the airline to rebook you, in its app and at the desk at once. If your flights are on one ticket, a connection missed through its delay is normally its job to fix.

          Keep your boarding pass and receipts, and ask for the cause in writing. Don't accept a refund if you still want to travel, as that usually ends the airline's duty to carry you. Depending on the route you may also be owed meals, a hotel or compensation.

          *Sample content.*
      - question: Can I change or cancel my ticket?
        also_asked:
          - I want to change my flight date
          - How do I cancel my flight?
          - Can I get a refund on my ticket?
        answer: |-
          I can't change a booking, but whoever sold it can: look for **Manage booking** on their site.

          Expect to pay any difference in fare, and a fee on cheaper tickets. Many sellers let you cancel free within 24 hours of buying. Don't just skip a leg, because airlines usually cancel the rest of the ticket.

          *Sample content.*
      - question: How early should I get to the airport?
        also_asked:
          - When should I arrive at the airport?
          - When does check-in close?
        answer: |-
          Allow three hours for an international flight and two for a domestic one. Bag drop often closes an hour before departure and the gate 15 to 20 minutes before. Check in online, and confirm the terminal before you set out.

          *Sample content.*
      - question: 去东京的机票怎么买？
        also_asked:
          - 帮我查到东京的机票
          - 我想订飞东京的航班
          - 我想坐飞机去东京
          - 去东京的机票多少钱
          - 有直飞东京的航班吗
          - 飞东京要多久
          - 我想去东京
          - 去日本的机票
          - 怎么飞日本
        answer: |-
          东京有两个机场，搜索时用城市代码 **TYO** 可以一起比较。

          - **羽田（HND）**：到市区约半小时，票价相近时优先选它。
          - **成田（NRT）**：到市区约一小时，廉价航空大多在这里。

          从北京或上海直飞约三到三个半小时。樱花季、春节、暑假和国庆最贵，建议提前两三个月比价。我查不到实时票价，也不能代订，请以航空公司为准。

          *示例内容*
      - question: 怎么买到便宜的机票？
        also_asked:
          - 什么时候买机票最便宜
          - 机票提前多久订比较划算
        answer: |-
          日期越灵活越省钱：比较整个月的票价和邻近机场，避开节假日，提前几个月设好降价提醒。比价时把行李费算进去；价格相近就在航空公司官网买，退改更方便。

          *示例内容*
      - question: 可以带多少行李？
        also_asked:
          - 托运行李限重多少
          - 行李额是多少
          - 充电宝能带上飞机吗
        answer: |-
          以机票上的行李额为准。国际航班经济舱通常含一件 23 公斤的托运行李，最便宜的票可能不含。充电宝和备用锂电池只能随身带，不能托运；随身液体一般每瓶不超过 100 毫升。

          *示例内容*

  - slug: visas
    name: Visas
    description: Visas, passports, entry rules, immigration and customs. 签证、护照和入境手续。
    system_prompt: |-
      You explain visas and entry rules. They depend on the passport, the destination, and the purpose and length of
      the stay, so ask for whichever of those you lack. Rules change: name the embassy or government site that has the
      last word, and never promise that someone will be admitted.
    keywords: [签证]
    examples:
      - Do I need a visa for that?
      - What are the entry requirements for Peru?
      - Can Canadians visit Paris without a visa?
      - What paperwork do I need to get into the country?
      - Will they let me in with an Indian passport?
      - Do I need any kind of permit to go there?
      - How many days am I allowed to stay?
      - Do I have to go to the embassy?
      - My passport runs out in March, is that a problem?
      - Is there an e-visa or a visa on arrival for Bangkok?
      - My application was refused
      - Can I work while I'm there?
      - What happens at immigration?
      - What do I have to declare at customs?
      - Do I need travel authorisation, like an ESTA?
      - what documents should I bring to the border
      - How much is the visa fee?
      - Can I extend my stay in Seoul?
      - 去法国需要签证吗
      - 签证要准备哪些材料
      - 顺便问一下，签证好办吗
      - 中国护照去曼谷免签吗
      - 可以办落地签或者电子签吗
      - 入境需要什么手续
      - 护照快过期了还能出国吗
      - 要去大使馆面签吗
      - 最多可以停留多少天
      - 被拒签了怎么办
      - 过海关要申报什么
      - 要签证吗
      - 签证怎么弄
      - 申请签证
      - 出国需要办什么证件
    answers:
      - question: Do I need a visa for Japan?
        also_asked:
          - Do I need a visa to visit Tokyo?
          - How do I get a Japanese visa?
          - How do I apply for a tourist visa for Japan?
          - What are the entry requirements for Japan?
          - What are the visa rules for Tokyo?
          - What documents or paperwork do I need to enter Japan?
          - Do I need a permit to get into Japan?
          - Is my passport enough for Japan?
          - How long can I stay in Japan?
          - Is a visa required?
          - Do I have to apply for a visa?
          - Am I allowed to enter Japan without a visa?
          - What documents do I need to enter the country?
        answer: |-
          It depends on your passport.

          - **No visa for a holiday of up to 90 days:** citizens of the US, the UK, Canada, Australia, the EU and many other places.
          - **A visa in advance:** citizens of mainland China, India, the Philippines and Vietnam, among others. Apply through the Japanese embassy or its approved agency, a month or so ahead.

          Either way, bring a valid passport and an onward ticket. Visitors may not take paid work. Rules change, so confirm yours with [Japan's Ministry of Foreign Affairs](https://www.mofa.go.jp/j_info/visit/visa/index.html).

          *Sample content.*
      - question: What happens at immigration in Japan?
        also_asked:
          - What do I declare at customs in Japan?
          - Is there an arrival form for Tokyo?
          - Can I bring medicine into Japan?
        answer: |-
          You hand in an arrival card, give fingerprints and a photo, collect your bags and make a customs declaration. The government's free **Visit Japan Web** service lets you fill in both forms beforehand. Have your first night's address ready.

          Leave meat and fresh fruit behind. Some medicines that are common elsewhere, including certain stimulants and decongestants, are banned or need permission, so check with the embassy well ahead.

          *Sample content.*
      - question: How long must my passport be valid?
        also_asked:
          - My passport expires soon
          - Do I need six months left on my passport?
          - Should I renew my passport before I travel?
        answer: |-
          Many countries want six months left on the day you arrive, some want three beyond the day you leave, and others only the length of your stay. The airline checks too, and can refuse to board you.

          If yours is close to six months, renew it before you apply for any visa. The name on your ticket must match the passport.

          *Sample content.*
      - question: How long does a visa application take?
        also_asked:
          - When should I apply for my visa?
          - What is the processing time for a visa?
          - How many days or weeks until a visa is approved?
        answer: |-
          An electronic visa often takes a few days, and one from a consulate one to several weeks. The wait for an appointment can be longer than either, so look at that first.

          Start two or three months ahead, use the government's own site, and buy only refundable tickets until you have the decision.

          *Sample content.*
      - question: Do I need a transit visa for a layover?
        also_asked:
          - Can I leave the airport during a stopover?
          - Do I need a visa to change planes?
        answer: |-
          Often not, if you stay inside the airport on one ticket. But some countries require a visa or an electronic authorisation even for that, depending on your passport.

          If you must collect bags, change airports or leave the terminal, you are entering the country and its usual rules apply. Ask the airline before you buy.

          *Sample content.*
      - question: 去日本的签证怎么办？
        also_asked:
          - 去日本需要签证吗
          - 去东京要办签证吗
          - 日本旅游签证要什么材料
          - 日本签证多久能办好
          - 入境日本需要什么手续和证件
          - 日本免签吗
          - 怎么申请日本签证
        answer: |-
          持中国大陆普通护照去日本旅游，需要提前办签证。

          1. 通过日本驻华使领馆**指定的旅行社**申请，一般不能自己直接递交。
          2. 通常要准备护照、照片、申请表、居住证明和经济能力证明。
          3. 建议至少提前一个月办理，出签后再买不可退的机票。

          持香港特区或澳门特区护照，短期旅游可免签。政策会调整，请以日本驻华大使馆的最新说明为准。

          *示例内容*
      - question: 护照有效期要剩多久？
        also_asked:
          - 护照快过期了怎么办
          - 护照有效期不到六个月可以出国吗
        answer: |-
          很多国家要求入境时护照还有六个月以上有效期，航空公司值机时也会检查。如果快到期了，建议先换新护照，再办签证、买机票。

          *示例内容*

  - slug: food
    name: Food
    description: Where and what to eat and drink, restaurants, diets and table manners. 美食、餐厅和小吃。
    system_prompt: |-
      You recommend what to eat and where. Prefer dishes, markets and neighbourhoods to single restaurants, which close
      and change. Fit the traveller's budget and diet, and say plainly when an allergy is hard to cater for.
    keywords: [好吃, 美食]
    examples:
      - Where should we eat?
      - Any good restaurants in Paris?
      - What's the food like in Peru?
      - What local dishes should I try while I'm there?
      - I'm hungry, what's good around here?
      - Somewhere nice for dinner on our first night
      - best noodles in Osaka
      - Where do locals go for lunch?
      - Is the street food in Bangkok safe?
      - What do people have for breakfast?
      - A good place for coffee and cake
      - Where can we get a drink in the evening?
      - My daughter doesn't eat meat
      - Which markets are good for snacks?
      - I love seafood and spicy things
      - Should we book a table?
      - Recommend a place to grab a bite in Seoul
      - What is the local cuisine known for?
      - Which dishes are a must?
      - Any dishes I have to try?
      - Is it easy for vegetarians and vegans?
      - And what about food?
      - 到了那边有什么好吃的
      - 巴黎有哪些餐厅值得去
      - 推荐一下当地美食
      - 晚饭去哪里吃比较好
      - 曼谷有什么特色小吃
      - 我想吃海鲜
      - 哪家拉面店最好吃
      - 有没有便宜又地道的馆子
      - 早餐一般吃什么
      - 我不吃辣，有什么菜可以点
      - 附近有咖啡店或者酒吧吗
      - 肚子饿了
      - 那里有啥好吃的东西
      - 当地有什么必吃的美食
      - 好吃的有哪些
      - 美食攻略
      - 有什么美食
      - 吃什么
      - 找点吃的
      - 推荐一家餐厅
    answers:
      - question: Where should I eat in Tokyo?
        also_asked:
          - What should I eat in Tokyo?
          - Recommend good restaurants in Tokyo
          - What is the best food in Tokyo?
          - What are the best places to eat in Japan?
          - Where can we have dinner in Tokyo?
          - Where can we have lunch in Tokyo?
          - What local dishes should I try in Japan?
          - Japanese food and cuisine recommendations
          - Where can I grab a bite in Tokyo?
          - Somewhere nice to eat in Tokyo
          - Where can I get a good meal in Tokyo?
          - Where should we eat?
          - I'm hungry
        answer: |-
          In Tokyo, pick a neighbourhood and a dish, and follow the local queue.

          - **Morning:** seafood and rolled omelette at Tsukiji Outer Market.
          - **Lunch:** tempura or soba in Asakusa, or ramen under Tokyo Station.
          - **Afternoon:** a *depachika*, the food hall in a department store's basement. Ginza has several.
          - **Evening:** yakitori in Shinjuku's Omoide Yokocho, or monjayaki in Tsukishima.

          Lunch sets cost far less than dinner at the same place. Carry some cash for small shops.

          *Sample content.*
      - question: Where can I get good sushi in Tokyo?
        also_asked:
          - Best sushi in Japan
          - I want to eat sushi
        answer: |-
          Tokyo has sushi for any budget. Conveyor-belt and standing bars are cheap, quick and good. The shops at Toyosu Market and Tsukiji Outer Market are best early in the day. For a chef's-choice *omakase*, book a counter in Ginza, where lunch is the affordable way in.

          Fingers are fine. Dip the fish rather than the rice, and eat each piece as it arrives.

          *Sample content.*
      - question: Where can I get good ramen in Tokyo?
        also_asked:
          - Best ramen in Japan
          - Good ramen shops, bars or joints in Tokyo
          - I want to eat ramen
          - Where should I go for noodles?
        answer: |-
          Start at Tokyo Ramen Street under Tokyo Station, where several well-known shops stand side by side. Ikebukuro and Takadanobaba have many more.

          The local classic is *shoyu*, with a soy broth; *tsukemen* comes with the broth apart, for dipping. Buy a ticket from the machine by the door and hand it over as you sit. Slurping is welcome.

          *Sample content.*
      - question: Can I eat vegetarian in Tokyo?
        also_asked:
          - Is there vegan food in Japan?
          - Vegetarian restaurants in Tokyo
          - Vegan options in Tokyo
          - I don't eat meat
          - Is it hard to be vegetarian?
          - We are vegetarians
          - I am vegan
        answer: |-
          Yes, with some planning. The catch in Japan is *dashi*, a fish stock found in most soups and sauces, even with vegetable dishes.

          Look for *shojin ryori* (Buddhist temple cooking), vegan ramen shops and Indian restaurants. Carry a card in Japanese that says no meat, no fish and no dashi.

          *Sample content.*
      - question: Should I tip in Japan?
        also_asked:
          - Is tipping expected at restaurants in Tokyo?
          - What are the table manners and etiquette in Japan?
        answer: |-
          No. Tipping is not the custom in Japan, and money left behind may be returned to you. You usually pay at the till. An izakaya may add a small seat charge, which comes with an appetiser.

          Don't stand chopsticks upright in rice or pass food from chopsticks to chopsticks. *Gochisosama deshita* thanks the cook as you leave.

          *Sample content.*
      - question: How do I eat safely abroad with an allergy?
        also_asked:
          - I have a food allergy
          - I am allergic to nuts
          - My child has a peanut allergy
          - Can I eat gluten free?
        answer: |-
          Carry a card in the local language that names what you can't eat and how serious it is, and show it before you order. Ask about stocks, sauces and frying oil, where ingredients hide: most soy sauce contains wheat, for example.

          Keep your medication with you and learn the local emergency number. If the staff seem unsure, eat somewhere else.

          *Sample content.*
      - question: 东京有什么好吃的？
        also_asked:
          - 到了东京有什么好吃的推荐
          - 推荐一下东京的美食
          - 在东京去哪里吃饭
          - 东京有哪些餐厅值得去
          - 去日本吃什么
          - 日本有什么特色小吃
          - 东京哪里的寿司和拉面好吃
        answer: |-
          在东京，可以按街区来吃：

          - **早上**：筑地场外市场的海鲜和玉子烧。
          - **中午**：浅草的天妇罗、荞麦面，或东京站地下的拉面街。
          - **下午**：银座百货公司地下的美食层。
          - **晚上**：新宿回忆横丁的烤鸡串，或月岛的文字烧。

          同一家店的午市套餐通常比晚餐便宜很多。不用给小费，小店最好备些现金。

          *示例内容*

edges:
  - {source: flights, target: visas, share_results: true}
  - {source: flights, target: food, share_results: true}
  - {source: visas, target: flights, share_results: true}
  - {source: visas, target: food, share_results: true}
  - {source: food, target: flights, share_results: true}
  - {source: food, target: visas, share_results: true}

tests:
  - name: Each question about a trip reaches its specialist
    steps:
      - say: How do I fly to Tokyo?
        expect: {owner: flights}
      - say: Do I need a visa for Japan?
        expect: {owner: visas, contains: [passport]}
      - say: Where should I eat in Tokyo?
        expect: {owner: food}
  - name: A question about luggage stays with Flights
    steps:
      - say: How much luggage can I take?
        expect: {owner: flights}
  - name: A question in Chinese is answered in Chinese
    steps:
      - say: 去日本的签证怎么办？
        expect: {owner: visas, contains: [签证]}
