# A team in French.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: fr
weight: 0.04
teams:
  voyage:
    agents:
      vols:
        description: Recherche et réservation de vols.
        examples: |-
          Je cherche un vol pour Rome
          À quelle heure part l'avion ?
          Changer mon siège
          Combien de bagages puis-je prendre ?
          Mon vol est annulé
          Un aller-retour pour Tokyo
      visas:
        description: Visas, passeports et formalités.
        examples: |-
          Faut-il un visa pour l'Inde ?
          Mon passeport expire bientôt
          Quels papiers pour entrer au Canada ?
          Combien coûte un visa touristique ?
          Prolonger mon séjour
          Où est le consulat ?
      restaurants:
        description: Restaurants et spécialités locales.
        examples: |-
          Où manger ce soir ?
          Recommandez-moi un restaurant
          Quels plats faut-il goûter ?
          Une table pour quatre
          Un bon végétarien dans le centre
          Les meilleurs sushis de la ville
      hotels:
        description: Hôtels et hébergements.
        examples: |-
          Je cherche un hôtel à Madrid
          Une chambre pour deux nuits
          Où dormir pas cher ?
          Annuler ma chambre
          Le petit déjeuner est-il compris ?
          Un appartement pour la semaine
    conversations:
      - |-
        vols: je dois aller à Lisbonne en avion | Depuis Lyon. | Le 12 mai, pour deux. | Il y a moins cher ? | D'accord, réservez-le.
      - |-
        vols: il me faut aussi un billet pour rentrer | Le dimanche soir. | C'est direct ? | Mon visa expire ce jour-là.
      - |-
        vols: j'ai raté ma correspondance | À Francfort. | Quand part le suivant ?
      - |-
        visas: quelles formalités pour le Vietnam | Je suis belge. | Trois semaines. | Ça prend combien de temps ? | Mon vol est le 3 juin.
      - |-
        visas: et est-ce que ma carte d'identité suffit pour le Maroc | Et pour les enfants ?
      - |-
        visas: ma demande de visa a été refusée | La semaine dernière. | Que puis-je faire ?
      - |-
        restaurants: on a faim, une idée ? | Plutôt italien. | Pas trop cher. | Vous avez leur adresse ? | Oui, pour 20 heures.
      - |-
        restaurants: je voudrais aussi dîner près de l'hôtel | Peu importe. | Ils ont une terrasse ?
      - |-
        restaurants: qu'est-ce qu'on mange à Naples | Et en dessert ?
      - |-
        hotels: il nous faut un logement sur place | Du 4 au 9. | Avec un parking. | Autre chose ? | Celui-là me va, je le prends.
      - |-
        hotels: maintenant trouvez-moi une chambre près de l'aéroport | Une seule nuit. | Il y a un restaurant dedans ?
      - |-
        hotels: une auberge de jeunesse à Berlin | C'est bien noté ?
