# Questions for two documentation sites that Debian packages, each with the pages that answer it.
# Model-written and model-labelled, from the sites' file names, before any search was run.
# A question with no pages cannot be answered from the site. One under `then` follows in the same chat.
django:
  folder: /usr/share/doc/python-django-doc/html
  package: python-django-doc
  questions:
    - {ask: "I forgot the superuser's password, how do I change it?", pages: [topics/auth/default, ref/django-admin]}
    - {ask: "I can't log in to the admin, it just shows the login page again with no error", pages: [faq/admin]}
    - ask: How do I send an email?
      pages: [topics/email]
      then: {ask: "and with an attachment?", pages: [topics/email]}
    - {ask: "My CSS doesn't load in production", pages: [howto/static-files/index, howto/static-files/deployment, ref/contrib/staticfiles, howto/deployment/checklist]}
    - {ask: "can I undo a migration", pages: [topics/migrations, ref/django-admin]}
    - {ask: "How do I let users download a spreadsheet of my data?", pages: [howto/outputting-csv]}
    - {ask: "I get 403 CSRF verification failed when I post with ajax", pages: [ref/csrf]}
    - ask: How can I split a long list over several pages?
      pages: [topics/pagination, ref/paginator]
      then: {ask: "how do I know if there is a next one?", pages: [topics/pagination, ref/paginator]}
    - {ask: "Which Python versions can I use?", pages: [faq/install, intro/install, topics/install]}
    - {ask: "We already have a database. Can it make the models for me?", pages: [howto/legacy-databases, ref/django-admin, faq/models]}
    - {ask: "How do I see the SQL that is being run?", pages: [faq/models, topics/db/optimization, topics/db/instrumentation, topics/logging]}
    - {ask: "make the session expire when the browser is closed", pages: [topics/http/sessions, ref/settings]}
    - {ask: "What should I check before going live?", pages: [howto/deployment/checklist]}
    - {ask: "Why is it called Django?", pages: [faq/general]}
    - {ask: "how to recieve an uploded file in a view", pages: [topics/http/file-uploads]}
    - {ask: "How do I store cached pages in memcached?", pages: [topics/cache]}
    - {ask: "I found a security hole. Who do I tell?", pages: [internals/security, faq/help, internals/contributing/bugs-and-features]}
    - {ask: "How do I get the average price of all books?", pages: [topics/db/aggregation]}
    - {ask: "What is the weather in Lisbon tomorrow?", pages: []}
    - {ask: "I want a refund for my subscription", pages: []}
    - {ask: "How do I take card payments with Stripe?", pages: []}
    - {ask: "How do I set up a Kubernetes ingress?", pages: []}
    - {ask: "What are your opening hours on Sunday?", pages: []}
handbook:
  folder: /usr/share/doc/debian-handbook/html/en-US
  package: debian-handbook
  questions:
    - {ask: "How do I add a new user?", pages: [sect.creating-accounts, sect.user-group-databases]}
    - ask: How can I run a script every night?
      pages: [sect.task-scheduling-cron-atd]
      then: {ask: "what if the computer is switched off at that time?", pages: [sect.asynchronous-task-scheduling-anacron]}
    - {ask: "my printer doesn't work, how do I set it up", pages: [sect.config-printing]}
    - {ask: "Which package does a file belong to?", pages: [sect.manipulating-packages-with-dpkg, sect.apt-file, sect.searching-packages]}
    - {ask: "How do I move to the next stable release?", pages: [sect.dist-upgrade]}
    - {ask: "Can security updates install by themselves?", pages: [sect.regular-upgrades, sect.automatic-upgrades]}
    - ask: How do I log in to my server remotely?
      pages: [sect.remote-login]
      then: {ask: "can I do that without typing a password?", pages: [sect.remote-login]}
    - {ask: "I think my server was hacked. What now?", pages: [sect.dealing-with-compromised-machine]}
    - {ask: "share a folder with Windows PCs", pages: [sect.windows-file-server-with-samba]}
    - {ask: "How do I limit how much disk space each person can use?", pages: [sect.quotas]}
    - {ask: "How do I change the time zone?", pages: [sect.config-misc]}
    - {ask: "give the machine a fixed IP adress", pages: [sect.network-config]}
    - {ask: "Can I run Windows programs?", pages: [sect.windows-emulation]}
    - {ask: "What's the difference between Testing and Unstable?", pages: [sect.release-lifecycle, apt]}
    - {ask: "How do I report a bug?", pages: [sect.common-procedures, sect.debian-internals, solving-problems]}
    - {ask: "How do I get a free certificate for https?", pages: [sect.x509-cert, sect.http-web-server]}
    - {ask: "Who elects the project's leader?", pages: [sect.debian-internals, sect.foundation-documents]}
    - {ask: "How do I block incoming connections on a port?", pages: [sect.firewall-packet-filtering]}
    - {ask: "Where is my parcel?", pages: []}
    - {ask: "How long do I boil an egg?", pages: []}
    - {ask: "How do I pair my AirPods with my iPhone?", pages: []}
    - {ask: "How do I make a pivot table in Excel?", pages: []}
    - {ask: "Can I book a table for four tonight?", pages: []}
