mod answers;
mod limits;
mod plain;
mod vectors;
