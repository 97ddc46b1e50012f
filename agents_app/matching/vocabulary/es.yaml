# Model-written.
articles: el la los las un una unos unas mi mis tu tus su sus
asides: [soy _, desde _]
grammar: >-
  a al como cómo con cuál de del en es esta está este esto hay le lo me necesito o para pero por puede puedo qué quiero
  se si son te tengo tiene y yo hola gracias favor
incidental: cuándo dónde no más muy ya hacer hago hoy mañana
everyday: ""
synonyms: []
