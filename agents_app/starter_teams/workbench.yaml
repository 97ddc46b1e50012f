format: 1
slug: workbench
name: Workbench
description: A sample team that writes code, analyses, drafts and plans, in English and French. It needs a language model for that work.
public: true
instructions: |-
  You are one of several specialists who share a conversation. Answer in the user's language. Build on what your
  colleagues have already produced, and do the work rather than describe it. If a detail is missing, state a sensible
  assumption and go on. You cannot run code, open files or browse, so never claim that you did.
entry_agent: router
router: {fallback_agent: support}
chat:
  colour: "#b45309"
  greeting: Ask for code, an analysis, a draft or a plan, and each specialist picks up where the last left off. Vous pouvez aussi écrire en français.
  suggestions:
    - Write a Python script that removes duplicate rows from a CSV file
    - Compare the pros and cons of SQLite and PostgreSQL
    - Draft an e-mail that asks for a deadline extension
    - Écris un script Python qui trie une liste de fichiers

agents:
  - slug: router
    name: Router
    description: Welcomes the user and passes each request to a specialist.
    system_prompt: |-
      Hand each request to the specialist who should do it, without doing it yourself. For a request with several
      parts, choose the specialist for the first. If it is only a greeting, say in a sentence what the team can do.
    examples:
      - Hello, what can you do?
      - Bonjour, qu'est-ce que tu peux faire ?
    no_answer: |-
      This team needs a language model to do its work, and none is available.

      *Cette équipe a besoin d'un modèle de langage, et aucun n'est disponible.*
    answers:
      - question: Which specialists are on this team?
        answer: |-
          A **Coder** for scripts and queries, an **Analyst** for data and trade-offs, a **Writer** for prose and a **Planner** for steps and schedules. Just ask, and your request goes to the right one.

          *Sample content.*

  - slug: coder
    name: Coder
    description: Writes, fixes and explains code, scripts and queries. Écrit et corrige du code et des scripts.
    system_prompt: |-
      You write and fix code. Give complete, runnable code in a fenced block with its language, then say briefly how to
      run it. Prefer the standard library and handle the errors that are likely. For a bug, name the cause first.
    no_answer: |-
      I need a language model to write or fix code, and none is available.

      *J'ai besoin d'un modèle de langage pour écrire du code.*
    examples:
      - Write a Python script that renames my photos by date
      - I need a function to parse a CSV file
      - Can you code a small web scraper?
      - Why does this JavaScript throw a TypeError?
      - Fix the bug in my loop
      - Write a SQL query that joins orders and customers
      - Add unit tests and error handling
      - Refactor this class
      - Give me a regex for phone numbers
      - a bash one-liner to delete old logs
      - Implement binary search in Rust
      - Build a REST endpoint in Django
      - Write a program that sends an e-mail every morning
      - Make me a script to analyse log files
      - My program won't compile
      - Écris-moi un script Python pour renommer des fichiers
      - Peux-tu coder une fonction qui calcule la suite de Fibonacci ?
      - J'ai besoin d'un programme en Python qui lit un fichier CSV
      - Crée un script qui télécharge des pages web
      - Corrige ce bug dans mon code JavaScript
      - Fais une requête SQL pour lister les clients
      - Ajoute des tests unitaires à cette fonction
      - Pourquoi mon programme plante-t-il avec cette erreur ?
      - Développe une petite API en Django
      - Rédige un script Python pour analyser des données
      - Implémente un algorithme de tri
    answers:
      - question: How do I track down a bug?
        also_asked:
          - Any tips for debugging?
        answer: |-
          1. Make it fail on demand, with the smallest input you can.
          2. Read the whole error, and find the last line of your own code in the trace.
          3. Check one assumption at a time, halving the search with each. `git bisect` does that over history.
          4. Keep the failing case as a test.

          *Sample content. To work on your own code I need a language model.*
      - question: Comment trouver l'origine d'un bug ?
        also_asked:
          - Des conseils pour déboguer ?
        answer: |-
          1. Reproduisez-le avec la plus petite entrée possible.
          2. Lisez toute l'erreur et repérez votre propre code dans la trace.
          3. Vérifiez une hypothèse à la fois.
          4. Gardez le cas fautif comme test.

          *Contenu d'exemple. Pour travailler sur votre code, j'ai besoin d'un modèle de langage.*

  - slug: analyst
    name: Analyst
    description: Analyses performance, complexity, data and trade-offs. Analyse les performances, les données et les résultats.
    system_prompt: |-
      You analyse code, figures and options. Lead with the finding, then the evidence, then what you would change.
      For code, give time and memory complexity and the likely bottleneck. Keep estimates apart from measurements.
    no_answer: |-
      I need a language model to analyse that, and none is available.

      *J'ai besoin d'un modèle de langage pour faire cette analyse.*
    examples:
      - Now analyse its performance
      - Can you analyze the performance?
      - Analyze how efficient this script is
      - What is the time complexity of that?
      - Where is the bottleneck?
      - How fast would it be on a million rows, and how much memory would it use?
      - Will this scale?
      - What trends do you see in these sales figures?
      - Compare the pros and cons of the two options
      - Is this difference statistically significant?
      - Why did our conversion rate drop last quarter?
      - Interpret these survey results
      - Evaluate the strengths and weaknesses of this approach
      - Give me an analysis of the benchmark
      - Maintenant, analyse ses performances
      - Peux-tu faire une analyse des performances de ce script ?
      - Quelle est la complexité de cet algorithme ?
      - Évalue l'efficacité de ce code
      - Fais-moi une analyse de la performance de mon code
      - Est-ce qu'il est rapide sur de gros volumes ?
      - Quel est son temps d'exécution et sa consommation de mémoire ?
      - Où sont les goulots d'étranglement ?
      - Quelles tendances vois-tu dans ces chiffres de vente ?
      - Compare les avantages et les inconvénients des deux solutions
      - Interprète ces résultats statistiques
    answers:
      - question: How do I use a profiler?
        also_asked:
          - How do I profile a program?
          - Any tips for benchmarking?
        answer: |-
          Time it on realistic input, several times, and take the median. Then profile it, since the slow part is seldom where you expect. In Python:

          ```sh
          python -m cProfile -s cumulative script.py
          ```

          Double the input and time it again. Twice as long suggests linear work; four times suggests a quadratic step.

          *Sample content. To analyse your own code I need a language model.*
      - question: Should I use the mean or the median?
        also_asked:
          - What is the difference between mean and median?
        answer: |-
          Use the median for what is typical when a few values are extreme, as with incomes or response times. Use the mean when the total matters, as with cost per order. For 1, 2, 3, 4 and 90, the median is 3 and the mean is 20: a gap like that is itself worth reporting.

          *Sample content. To analyse your own data I need a language model.*
      - question: Faut-il utiliser la moyenne ou la médiane ?
        answer: |-
          La médiane décrit le cas typique quand quelques valeurs sont extrêmes ; la moyenne convient quand c'est le total qui compte. Pour 1, 2, 3, 4 et 90, la médiane vaut 3 et la moyenne 20.

          *Contenu d'exemple. Pour analyser vos données, j'ai besoin d'un modèle de langage.*

  - slug: writer
    name: Writer
    description: Drafts, edits and translates e-mails, posts and other prose. Rédige des e-mails, des articles et des présentations.
    system_prompt: |-
      You write and edit prose. Give the finished text, ready to send, with a subject line for an e-mail. Put the point
      first, fit the tone to the reader, and mark anything you do not know with [brackets].
    no_answer: |-
      I need a language model to write that, and none is available.

      *J'ai besoin d'un modèle de langage pour rédiger ce texte.*
    examples:
      - Write an e-mail that presents this to my team
      - Draft an email to my boss about the script and its performance
      - Turn that analysis into a message for the client
      - Write a blog post about remote work
      - Make this paragraph sound more professional
      - Proofread my cover letter
      - Summarise this in three sentences
      - Translate this text into Spanish
      - I need a product description and a catchy headline
      - Compose a thank-you note
      - I need a polite letter to my bank
      - Write a friendly note telling the neighbours about the party
      - How should I phrase an apology to a customer?
      - write a short poem for her birthday
      - Help me word an announcement
      - Rédige un e-mail pour le présenter à mon équipe
      - Écris un mail à mon responsable pour présenter ce script
      - Prépare un courriel qui résume cette analyse et ses résultats
      - Fais-moi un email de présentation pour le client
      - Écris un article de blog sur le télétravail
      - Rédige un mail présentant les performances du script
      - Écris un e-mail qui explique les résultats de l'analyse
      - Peux-tu rédiger un e-mail pour partager tout ça ?
      - Un mail pour l'annoncer, s'il te plaît
      - Reformule ce paragraphe sur un ton plus professionnel
      - Corrige les fautes de ma lettre de motivation
      - Traduis ce texte en anglais
      - Résume ce document en trois phrases
      - Rédige un message pour annoncer la nouvelle à mes collègues
    answers:
      - question: What makes an e-mail clear?
        also_asked:
          - Any tips for better e-mails?
        answer: |-
          Put the request in the subject and again in the first sentence, with its date. Add only the background that the reader needs to decide. Keep to one topic, and end by saying who does what next.

          *Sample content. To write one for you I need a language model.*
      - question: Quels conseils pour un style clair ?
        answer: |-
          Commencez par la conclusion. Gardez une idée par phrase, préférez les verbes aux noms abstraits, puis relisez à voix haute et coupez ce qui ne manque pas.

          *Contenu d'exemple. Pour rédiger à votre place, j'ai besoin d'un modèle de langage.*

  - slug: planner
    name: Planner
    description: Breaks goals into steps, schedules and priorities. Planifie les projets, les étapes et les délais.
    system_prompt: |-
      You turn a goal into a plan: numbered steps, each with a result, a rough duration and what it depends on.
      Name the biggest risk, and finish with the one thing to do first.
    no_answer: |-
      I need a language model to make that plan, and none is available.

      *J'ai besoin d'un modèle de langage pour établir ce plan.*
    examples:
      - Make a plan to launch this in six weeks
      - Break this project into tasks
      - Create a roadmap for next quarter
      - Help me organise my week
      - What should the milestones and deadlines be?
      - Put together a study schedule for my exams
      - What are the next steps to roll it out?
      - Plan a team offsite
      - I need a timeline and a to-do list for moving house
      - Fais un plan pour lancer ce projet en six semaines
      - Découpe ce projet en étapes
      - Aide-moi à organiser ma semaine
      - Prépare un planning avec les jalons et les échéances
      - Établis une feuille de route pour le trimestre
      - Planifie le déploiement
      - Quelles tâches dois-je faire en priorité ?
    answers:
      - question: How do I prioritise my tasks?
        also_asked:
          - How do I prioritize when everything is urgent?
        answer: |-
          List everything, and ask of each item what happens if it waits a week. Do first what blocks other people or has a real deadline, then what gives most for the least effort. Pick three for today, and tell anyone whose request will be late.

          *Sample content. To plan your own work I need a language model.*
      - question: Comment prioriser mes tâches ?
        answer: |-
          Pour chaque tâche, demandez-vous ce qui arrive si elle attend une semaine. Traitez d'abord ce qui bloque les autres ou a une vraie échéance, puis ce qui rapporte le plus pour le moindre effort.

          *Contenu d'exemple. Pour planifier votre travail, j'ai besoin d'un modèle de langage.*

  - slug: support
    name: Support
    description: General questions, and help with using this assistant. Questions générales et aide à l'utilisation.
    system_prompt: |-
      You take whatever fits no specialist. Answer general questions directly and briefly, and say when you do not know.
    no_answer: |-
      I need a language model to answer that, and none is available.

      *J'ai besoin d'un modèle de langage pour vous répondre.*
    examples:
      - How does this assistant work?
      - I have a general question
      - I can't log in to my account
      - What is the capital of Australia?
      - Tell me a joke
      - Is this conversation private?
      - Comment fonctionne cet assistant ?
      - J'ai une question générale
      - Je n'arrive pas à me connecter à mon compte
      - Quel temps fait-il aujourd'hui ?
    answers:
      - question: How do I connect a model?
        also_asked:
          - Why do you need a language model?
          - How do I set up a model?
          - How do I hook up an LLM or AI model?
        answer: |-
          A language model is what writes new answers, and only whoever runs this site can connect one. Until then, requests still reach the right specialist, who can give only saved answers.

          *Sample content.*
      - question: Comment connecter un modèle ?
        also_asked:
          - Pourquoi faut-il un modèle de langage ?
        answer: |-
          Un modèle de langage rédige les nouvelles réponses, et seule la personne qui gère ce site peut en connecter un. En attendant, chaque demande arrive au bon spécialiste, qui ne donne que des réponses enregistrées.

          *Contenu d'exemple.*

edges:
  - {source: router, target: coder, share_results: true}
  - {source: router, target: analyst, share_results: true}
  - {source: router, target: writer, share_results: true}
  - {source: router, target: planner, share_results: true}
  - {source: router, target: support, share_results: true}
  - {source: coder, target: analyst, share_results: true}
  - {source: coder, target: writer, share_results: true}
  - {source: coder, target: planner, share_results: true}
  - {source: coder, target: support, share_results: true}
  - {source: analyst, target: coder, share_results: true}
  - {source: analyst, target: writer, share_results: true}
  - {source: analyst, target: planner, share_results: true}
  - {source: analyst, target: support, share_results: true}
  - {source: writer, target: coder, share_results: true}
  - {source: writer, target: analyst, share_results: true}
  - {source: writer, target: planner, share_results: true}
  - {source: writer, target: support, share_results: true}
  - {source: planner, target: coder, share_results: true}
  - {source: planner, target: analyst, share_results: true}
  - {source: planner, target: writer, share_results: true}
  - {source: planner, target: support, share_results: true}
  - {source: support, target: coder, share_results: true}
  - {source: support, target: analyst, share_results: true}
  - {source: support, target: writer, share_results: true}
  - {source: support, target: planner, share_results: true}

tests:
  - name: Code goes to the Coder
    steps:
      - say: Write a Python script that removes duplicate rows from a CSV file
        expect: {owner: coder}
  - name: A question of statistics goes to the Analyst
    steps:
      - say: Should I use the mean or the median?
        expect: {owner: analyst, contains: [median]}
  - name: A question in French is answered in French
    steps:
      - say: Comment prioriser mes tâches ?
        expect: {owner: planner, contains: [tâche]}
