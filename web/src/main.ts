import { mount } from 'svelte';
import App from './App.svelte';
import { guardAgainstSecondPresses } from './app/second-press';
import './design/theme.css';
import './design/layout.css';

guardAgainstSecondPresses();
mount(App, { target: document.body });
