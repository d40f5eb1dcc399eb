//! What a run reads and prints.

#[derive(Clone, Copy, PartialEq)]
pub struct Layout {
    /// Whether the number of cases comes first.
    pub is_counted: bool,
    pub task: Task,
}

/// The values of a case, and the wording of its answer.
#[derive(Clone, Copy, PartialEq)]
pub enum Task {
    Cow(Show),
    Knight(Show),
    KnightSentence,
    KnightCoordinates,
    HidingPlaces,
}

/// What an answer shows. Each kind begins with the distance.
#[derive(Clone, Copy, PartialEq)]
pub enum Show {
    Distance,
    Route,
    Ways,
    Layers,
}
