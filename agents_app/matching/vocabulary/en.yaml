# Model-written. A word that is on none of these lists may be a name, so list no name here.
articles: a an the my our your
# Where a name (_) tells of the visitor and not of the subject: "I'm Canadian", "do Americans need".
asides: [am _, m _, im _, re _, from _, as _, _ citizen, _ citizens, _ passport, do _ need]
grammar: >-
  about am and any anyone anything are aren as at be because been being but by can cannot cant could couldn d did didn
  didnt do does doesn doesnt doing don dont for from had has hasn have haven having he her here him his i id if im in
  into is isn isnt it its ive ll m may me might mine must myself of on onto or ours please pls plz re s shall she
  should so some something t than that thats their them then there theres these they this those to u ur ve was wasn we
  were weren what whats which while will with won wont would wouldn you yours how hi hello hey thanks thank thx ok okay
  oh um hmm lol btw yes yeah well just also really actually very kindly need needs needed want wants wanted wanna
  gonna cool alright wow ah hiya yep nope cheers ugh omg gotta lemme dunno like tell know wondering wonder
incidental: >-
  when where why who whether not no never nothing none out up off over down through around near nearby between after
  before during until since once again still yet already always ever often usually soon now today tonight tomorrow
  yesterday next last first later ago day week weekend month year morning afternoon evening night moment currently
  recently monday tuesday wednesday thursday friday saturday sunday january february march april june july august
  september october november december spring summer autumn winter christmas easter one two three four five six seven
  eight nine ten few couple several many much more most less lot bit little all both each every other another else
  same such only even too quite rather maybe perhaps probably possible possibly able anyway though although however
  get got gotten go goes gone went come came make made take took taken give gave given let put keep kept see saw seen
  look find found show say said told ask think thought try use help seem happen hope love planning planned sort kind type thing
  stuff way idea info information advice advise suggest suggestion recommend recommendation option question explain
  good great best better decent fine lovely sure right sorry urgent asap quick quickly exactly somewhere anywhere
  someone somebody everyone everything place spot area town trip travel visit holiday vacation honeymoon head arrive
  wife husband partner girlfriend boyfriend friend family kid child children son daughter mum mom dad parent people
  person guy reason apparently basically honestly unfortunately definitely super totally extremely lastly finally
  anymore somehow randomly suddenly constantly immediately brother sister mother father colleague boss top nowadays
  curious fortnight noon fiance fiancee spouse someplace
everyday: >-
  us nice abroad accept access accident accommodation account across act action activate active activity add address
  adjust admin adult advance affect afford age agency agent agree ahead air aircraft airfare airline airplane airport
  aisle alcohol alert allergic allergy allow allowance almost alone along alternative amazing amount analyse analysis
  analyze angry animal annoying annual answer apartment app appear application apply appointment approve arrange
  arrival art article assist assistance attach attempt attraction authentic authentication authorisation authorization
  automatic available average avoid away awesome awful baby back backup bad bag baggage bakery balance bank bar base
  basic battery beach beautiful become bed beef beer begin behind believe belong below benefit big bike bill birthday
  bite black blank block blue board boat body book border boring borrow boss bother bottle bought box brand bread break
  breakfast bring broke broken brother brought browser brunch budget bug build built bus business busy button buy cabin
  cable cafe cake calculate calendar call camera cancel cancellation car card care carrier carry case cash catch
  category cause cent center centre certain certificate chance change channel charge chat cheap cheaper cheapest check
  checkout cheese chef chicken choice choose chose citizen city claim class clean clear click client close clothes
  cloud club code coffee cold colleague collect color colour comfortable comment common company compare compatible
  compensation complain complaint complete computer concern condition conference configure confirm confirmation
  confuse connect connection consider constantly consulate contact contain content continue contract control
  convenient conversation convert cook copy correct cost count country coupon course cover crash crave create credit
  cuisine culture cup currency current custom customer cut daily damage dangerous dark dashboard data date dead
  deadline deal debit decide declare decline deduct default delay delete delicious deliver delivery deny depart
  department departure depend deposit describe description design desk desktop dessert destination detail device die
  diet difference different difficult dine dinner direct directly direction disable disappear disconnect discount
  discuss dish display dispute distance doctor document dog cat dollar domestic door double doubt downgrade download
  downtown draft drink drive driver drop due duplicate duration earlier earliest early earn easier easiest easy eat
  ate eaten eatery economy edit effect either electronic eligible email embassy emergency employee empty enable end
  enjoy enough ensure enter entire entry equipment error especially essential estimate euro event exact example
  exchange excited exempt exist expect expense expensive experience expire expiry export express extend extension extra
  face fact factor fail failure fair fall famous fancy far fare fast faster fastest fault favorite favourite feature
  fee feed feedback feel felt festival field figure file fill filter final finish fish fit fix flat flew flexible
  flight floor flown fly folder follow food foodie force foreign foreigner forever forget forgot forgotten form
  formality format forward fraud free freeze fresh front froze frozen fruit full fully fun function fund further future
  game gate general generate gift glitch gluten government grab green group guarantee guess guest guide hack half hand
  handle hang happy hard hate health healthy hear heard heavy held hidden hide high higher hire history hit hold holder
  home hospital hostel hot hotel hour house huge human hungry hurry ice identify identity image immediately immigration
  import important impossible improve inbox include incorrect increase inexpensive inside install instead instruction
  insurance integration intend interest international internet invalid invite invoice involve issue item itinerary job
  join journey key keyboard kitchen label land language laptop large late latest launch law layover lead learn least
  leave left legal length letter level licence license life light limit line link liquid list live load loan local
  locate location lock log login logon logout smartphone faulty defective amend erase theft affordable documentation long longer lose loss lost low lower lowest luck luggage lunch machine mail
  main maintain manage manager manual map mark market match matter maximum meal mean meant measure meat medical
  medicine meet member membership memory mention menu merchant message method middle midnight mile milk mind minimum
  minute miss mistake mobile mode model modify money monthly mother father move movie multiple museum music name
  national nationality nearest necessary neighborhood neighbourhood neither network new news nonstop noodle noon normal
  note notice notification number nut obtain occur offer office official offline old older online open operate order
  organise organize original outside overcharge overnight overseas owe own owner pack package page paid paper
  paperwork parcel park part particular party pass passenger passport password past pause pay payment pending per
  percent perfect performance period permanent permission permit personal pet phone photo physical pick picture piece
  pin pizza plan plans plane platform play plenty plug plus point policy poor popular pork portal post pound power prefer premium
  prepare present press pretty prevent previous price pricey print priority privacy private problem procedure proceed
  process product profile program progress project promo proof proper properly protect prove provide provider public
  pull purchase purpose push qualify quality queue quiet quit quote rain raise ran random range rate reach read ready
  real realise realize reasonable receipt receive recent recognise recognize record recover recurring red redirect
  reduce refresh refund refuse regard region register registration regular regulation reimburse reinstall reject relate
  remain remember remind remove renew renewal rent rental repair repeat replace replacement reply report request
  require requirement reschedule reservation reserve reset resident resolve respond response rest restart restaurant
  restore restrict restriction result retrieve retry return reverse review rice ride risk road romantic room roughly
  round route rule run safe safety salad sale sample save scan schedule school screen seafood search season seat second
  secret section secure security select sell send sent separate serious serve server service session set settings setup
  share ship shop short shut sick side sight sightseeing sign signal signin signup similar simple single sister sit site
  situation size skip sleep slow small snack software sold solo solution solve sometimes sound soup source space speak
  special speciality specialty specific speed spend spent spicy staff stall stand standard start starve state statement
  station status stay steak steal step stole stolen stop stopover storage store straight strange street stuck student
  study submit subscribe subscription success suddenly suit suitable suitcase supply support suppose surprise suspend
  sweet switch sync system tab table tablet talk task taste tasty tax taxi tea team technical temporary term terminal
  terminate terrible test text ticket time tip title together tool top total touch tour tourism tourist track
  traditional train transaction transfer transit transport traveler traveller treat trial trouble true trust turn twice
  typical unable unavailable under understand undo unexpected unknown unless unlock unsubscribe unusual upcoming update
  upgrade upload usage useful user username usual valid value vegan vegetable vegetarian veggie verification verify
  version via video view virtual visa visitor voice voucher wait waiver walk wallet warning warranty watch water wear
  weather web website wedding weigh weight weird welcome white whole wifi window wine wish withdraw withdrawal within
  without word work world worry worse worst worth write written wrong wrote yearly yen young yummy
# Each group counts as one word. Only words that would get the same answer from almost any team.
synonyms:
  - flight fly flew flown plane airplane
  - luggage baggage bag suitcase
  - eat ate eaten dine food meal cuisine
  - restaurant eatery
  - price cost pricey expensive fare airfare
  - cheap cheaper cheapest inexpensive affordable
  - buy bought purchase
  - pay paid payment
  - refund reimburse reimbursement
  - invoice receipt
  - twice double duplicate
  - cancel cancellation terminate end
  - change update modify edit amend
  - delete remove erase
  - delivery deliver ship
  - parcel package
  - item product
  - damaged broken broke faulty defective
  - forgot forget forgotten remember
  - login logon signin
  - site website
  - app software
  - crash quit
  - reject decline refuse deny
  - lost lose
  - stolen stole steal theft
  - phone smartphone mobile
  - document documentation paperwork
  - require requirement necessary
  - enter entry
  - nonstop direct
  - vegetarian veggie
  - allergy allergic
  - heavy weigh weight
  - analyse analyze analysis
  - recognise recognize
  - centre center downtown
