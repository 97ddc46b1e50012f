# A team in Spanish. Model-written and model-labelled, in the form of en_support.yaml.

gimnasio:
  cuotas:
    description: Altas, bajas y pagos.
    examples: Quiero darme de baja | ¿Cuánto cuesta al mes? | Me han cobrado dos veces | Cambiar mi tarjeta | ¿Hay descuento para estudiantes? | Necesito una factura
    talks:
      - me gustaría hacerme socio | Solo por las mañanas. | ¿Incluye la piscina? | Vale, me quedo con esa.
      - también quiero congelar mi abono | Dos meses. | Desde el día 1. | ¿Tiene algún coste?
      - el recibo de marzo está mal | Son 15 euros de más.
  clases:
    description: Clases en grupo y reservas.
    examples: Reservar una clase de yoga | ¿A qué hora es spinning? | Cancelar mi clase de mañana | ¿Hay pilates los sábados? | Apúntame a zumba | La clase está llena
    talks:
      - busco algo de baile por la tarde | El jueves. | ¿Quién la da? | Sí, resérvala para dos.
      - ahora quiero una plaza en boxeo | ¿Hay otra más tarde? | ¿Entra en mi cuota?
      - no podré ir a yoga hoy | La de las siete.
  piscina:
    description: Piscina y cursos de natación.
    examples: ¿Cuándo abre la piscina? | Cursos de natación para niños | ¿Es obligatorio el gorro? | Reservar una calle | ¿A qué temperatura está el agua? | Quiero aprender a nadar
    talks:
      - mi hija quiere empezar a nadar | Tiene cinco años. | ¿Qué días son? | Perfecto, apúntala.
      - ¿puedo hacer unos largos después de la clase? | Sobre las ocho. | ¿Hay mucha gente?
      - el agua estaba helada ayer | Por la mañana.
  fisioterapia:
    description: Lesiones, masajes y fisioterapia.
    examples: Me duele la espalda | Cita con el fisio | ¿Hacéis masajes? | Me he torcido el tobillo | Necesito rehabilitación | ¿Cuánto dura una sesión de fisioterapia?
    talks:
      - tengo un dolor en el hombro que no se va | Desde hace una semana. | Me pasó en la piscina. | El martes a las diez me va bien.
      - además necesito un masaje de piernas | De media hora. | ¿Cuánto es?
      - me operaron de la rodilla y debo recuperarme | En enero.
