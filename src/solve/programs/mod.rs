//! The `main` of each layout's short file. A program's opening comment heads that file.

// Reading, as much of it as a judge's tests call for.
mod input;
mod count;
mod position;
mod square;

// The programs, one for each layout in the table of judges.
mod cow;
mod cow_counted;
mod cow_ways;
mod cow_route;
mod knight;
mod knight_counted;
mod knight_sentence;
mod knight_coordinates;
mod knight_hiding_places;
