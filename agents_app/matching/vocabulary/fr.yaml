# Model-written. A word that is on none of these lists may be a name, so list no name here.
articles: le la les l un une des du mon ma mes notre nos votre vos ton ta tes
asides: [suis _, depuis _]
grammar: >-
  à au aux avec avez avoir avons ai as a c ça ce ceci cela ces cet cette chez comment d dans de dois doit donc elle
  elles en es est et êtes être été faut il ils j je leur leurs lui m mais me moi n ne nous on ont ou par peut peux
  pouvez pouvons pourrais pourriez puis pour qu que quel quelle quelles quels qui quoi s sa se ses si son sont suis sur
  t te toi tu vous y veux voudrais aimerais souhaite besoin plaît svp stp bonjour salut merci oui alors aussi très
incidental: >-
  où quand pourquoi pas plus non jamais rien encore déjà toujours maintenant ensuite enfin après avant depuis demain
  hier aujourd hui jour semaine mois année matin soir prochain prochaine dernier dernière deux trois tout tous toute
  toutes autre même bien bon bonne meilleur meilleure peu beaucoup trop faire fais fait aller vais va voir dire savoir
  trouver donner donne aider aide utiliser possible chose question idée
everyday: >-
  abonnement accès achat acheter activer adresse aéroport ajouter analyse analyser annuler annulation appeler
  application argent arriver article avion bagage banque billet bloqué boire carte changer cher chercher choisir client
  code colis combien commande commander compte configurer connecter connexion conseil contacter courriel coût coûte
  créer date déjeuner délai demande demander dîner document données écrire écris envoyer erreur essai facture fermer
  fichier fonctionne fonctionner frais gratuit heure horaire hôtel identifiant imprimer inscription installer lent lien
  livraison livrer magasin mail manger marche message mettre modifier mot moyen nom nouveau nouvelle numéro obtenir
  offre ordinateur oublié ouvert ouvrir page paiement partir passe passeport payer perdu prélèvement prendre prix
  problème produit projet recevoir reçu rédige rédiger réinitialiser remboursement rembourser renvoyer repas réserver
  résilier restaurant retard retour retourner service site suivre supprimer tâche tarif télécharger téléphone temps
  texte train travail vérifier visa vol voyage
synonyms:
  - annuler annulation résilier
  - remboursement rembourser
  - livraison livrer
  - prix tarif coût coûte
  - changer modifier
  - connecter connexion
