//! Measures the samples that come out of the mixer.

mod crowds;
mod effects;
mod measure;
mod music;
mod volumes;
