import { mount } from 'svelte';
import App from './App.svelte';
import './design/theme.css';
import './design/layout.css';

mount(App, { target: document.body });
