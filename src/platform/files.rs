//! Locking, syncing and telling files apart.
