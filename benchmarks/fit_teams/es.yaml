# A team in Spanish.
# Model-written and model-labelled, in the format of benchmarks/written_teams.py.

language: es
weight: 0.04
teams:
  gimnasio:
    agents:
      cuotas:
        description: Altas, bajas y pagos.
        examples: |-
          Quiero darme de baja
          ¿Cuánto cuesta al mes?
          Me han cobrado dos veces
          Cambiar mi tarjeta
          ¿Hay descuento para estudiantes?
          Necesito una factura
      clases:
        description: Clases en grupo y reservas.
        examples: |-
          Reservar una clase de yoga
          ¿A qué hora es spinning?
          Cancelar mi clase de mañana
          ¿Hay pilates los sábados?
          Apúntame a zumba
          La clase está llena
      piscina:
        description: Piscina y cursos de natación.
        examples: |-
          ¿Cuándo abre la piscina?
          Cursos de natación para niños
          ¿Es obligatorio el gorro?
          Reservar una calle
          ¿A qué temperatura está el agua?
          Quiero aprender a nadar
      fisioterapia:
        description: Lesiones, masajes y fisioterapia.
        examples: |-
          Me duele la espalda
          Cita con el fisio
          ¿Hacéis masajes?
          Me he torcido el tobillo
          Necesito rehabilitación
          ¿Cuánto dura una sesión de fisioterapia?
    conversations:
      - |-
        cuotas: me gustaría hacerme socio | Solo por las mañanas. | ¿Incluye la piscina? | Vale, me quedo con esa.
      - |-
        cuotas: también quiero congelar mi abono | Dos meses. | Desde el día 1. | ¿Tiene algún coste?
      - |-
        cuotas: el recibo de marzo está mal | Son 15 euros de más.
      - |-
        clases: busco algo de baile por la tarde | El jueves. | ¿Quién la da? | Sí, resérvala para dos.
      - |-
        clases: ahora quiero una plaza en boxeo | ¿Hay otra más tarde? | ¿Entra en mi cuota?
      - |-
        clases: no podré ir a yoga hoy | La de las siete.
      - |-
        piscina: mi hija quiere empezar a nadar | Tiene cinco años. | ¿Qué días son? | Perfecto, apúntala.
      - |-
        piscina: ¿puedo hacer unos largos después de la clase? | Sobre las ocho. | ¿Hay mucha gente?
      - |-
        piscina: el agua estaba helada ayer | Por la mañana.
      - |-
        fisioterapia: tengo un dolor en el hombro que no se va | Desde hace una semana. | Me pasó en la piscina. | El martes a las diez me va bien.
      - |-
        fisioterapia: además necesito un masaje de piernas | De media hora. | ¿Cuánto es?
      - |-
        fisioterapia: me operaron de la rodilla y debo recuperarme | En enero.
