# Model-written.
articles: der die das den dem des ein eine einen einem einer mein meine meinen meinem ihr ihre
asides: [bin _, von _, aus _]
grammar: >-
  aber am an auf aus bei bin bitte brauche du es für gibt habe haben hat ich im in ist kann können man mich mir mit
  möchte muss nach oder sich sie sind und von was welche wie wir wird zu zum zur hallo danke
incidental: wann wo warum nicht kein keine noch schon auch sehr heute morgen
everyday: ""
synonyms: []
