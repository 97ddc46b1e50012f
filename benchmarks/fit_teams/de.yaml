# A team in German.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: de
weight: 0.04
teams:
  hausverwaltung:
    agents:
      reparaturen:
        description: Schäden und Reparaturen in der Wohnung.
        examples: |-
          Die Heizung ist kaputt
          Der Wasserhahn tropft
          Wir haben Schimmel im Bad
          Der Aufzug geht nicht
          Das Fenster schließt nicht
          Ich brauche einen Handwerker
      miete:
        description: Miete, Nebenkosten und Kaution.
        examples: |-
          Wann ist die Miete fällig?
          Die Nebenkostenabrechnung stimmt nicht
          Wann bekomme ich die Kaution zurück?
          Meine Bankverbindung hat sich geändert
          Warum wird die Miete erhöht?
          Ich kann diesen Monat nicht zahlen
      vertrag:
        description: Mietvertrag, Kündigung und Untermiete.
        examples: |-
          Ich möchte kündigen
          Wie lang ist die Kündigungsfrist?
          Darf ich untervermieten?
          Meine Partnerin zieht ein
          Sind Haustiere erlaubt?
          Ich brauche eine Kopie des Vertrags
      parken:
        description: Stellplätze und Tiefgarage.
        examples: |-
          Ich suche einen Stellplatz
          Jemand steht auf meinem Parkplatz
          Was kostet die Tiefgarage?
          Gibt es eine Ladesäule?
          Wo können Gäste parken?
          Ich brauche einen Sender für das Tor
    conversations:
      - |-
        reparaturen: bei uns kommt kein warmes Wasser | Seit gestern Abend. | Dritter Stock links. | Donnerstag passt mir. | Muss ich das bezahlen?
      - |-
        reparaturen: außerdem ist das Licht im Flur defekt | Gleich neben der Garage. | Wann kommt jemand?
      - |-
        reparaturen: der Abfluss ist verstopft | Das habe ich schon versucht.
      - |-
        miete: ich soll 600 Euro nachzahlen, wieso | Für letztes Jahr. | Die Heizung war doch wochenlang aus. | Geht das in Raten?
      - |-
        miete: ich möchte auch per Lastschrift zahlen | Ab März. | Ja, genau.
      - |-
        miete: Sie haben zweimal abgebucht | Am Dritten.
      - |-
        vertrag: wir ziehen im Sommer aus | Ende Juli. | Reicht eine E-Mail? | Und wenn wir einen Nachmieter haben?
      - |-
        vertrag: darf ich mir einen Hund anschaffen | Einen kleinen. | Wo beantrage ich das?
      - |-
        vertrag: jetzt soll noch mein Mann in den Vertrag | Ändert das die Miete?
      - |-
        parken: wo kann ich mein Auto abstellen | Am liebsten überdacht. | Gibt es noch einen anderen? | Gut, den nehme ich.
      - |-
        parken: ich brauche auch Platz für ein Motorrad | Ab sofort. | Kommt das zur Miete dazu?
      - |-
        parken: ein fremder Wagen blockiert meine Garage | Ein blauer Golf.
