function h(n,t="",s={},...e){let i=document.createElement(n);t&&(i.className=`sw-${t}`);for(let[o,r]of Object.entries(s))i.setAttribute(o,r);return("tabindex"in s||["button","input","select"].includes(n))&&i.setAttribute("data-lm-suppress-shortcuts","true"),i.append(...e),i}function b(n,t,s){let e=h("button",n,{type:"button"},t);return e.onclick=s,e}var rt=new WeakMap;function m(n,t,s){let e=JSON.stringify(t??"");rt.get(n)!==e&&(rt.set(n,e),n.hidden=!t,n.replaceChildren(...t?s(t):[]))}function $(n,t,s,e,i){let o=t.map(s),r=new Map;for(let a of[...n.children])o.includes(a.dataset.id??"")?r.set(a.dataset.id,a):a.remove();t.forEach((a,c)=>{let l=r.get(o[c])??e(a,c);l.dataset.id=o[c],n.children[c]!==l&&n.insertBefore(l,n.children[c]??null),i(l,a,c)}),n.hidden=!t.length}function C(n){return n.matches(":focus-within")}var at=/(?<![\p{L}\d])(10|[2-9TJQKA])([CDHS♣♦♥♠])[\ufe0e\ufe0f]?(?![\p{L}\d])/gu,ct=/\*\*(\S(?:.*?\S)??)\*\*(?!\*)|\*([^\s*](?:[^*]*[^\s*])?)\*/gs,lt="\u2663\u2666\u2665\u2660",Et=["clubs","diamonds","hearts","spades"],Pt="ace two three four five six seven eight nine ten jack queen king".split(" "),ht=n=>`CDHS${lt}`.indexOf(n)%4;function O(n){return n.replace(ct,"$1$2").replace(at,(t,s,e)=>`${Pt["A23456789TJQK".indexOf(s.replace("10","T"))]} of ${Et[ht(e)]}`).replaceAll("\u2192"," to ").replaceAll("\u2191"," up")}function dt(n,t,s,e){let i=[],o=0;for(let r of n.matchAll(t))i.push(...e(n.slice(o,r.index)),s(r)),o=r.index+r[0].length;return[...i,...e(n.slice(o))]}function zt([n,t,s]){let e=ht(s),i=`${t==="T"?10:t}${lt[e]}\uFE0E`;return h("span",e===1||e===2?"red":"black",{role:"img","aria-label":O(n)},i)}function A(n){return dt(n,at,zt,t=>[t])}function pt(n){return dt(n,ct,([,s,e])=>h(s?"strong":"em","",{},...pt(s??e)),A)}function tt(n){return n.split(/\n\s*\n/).map(t=>h("p","",{},...pt(t)))}var Rt={first:"M5 5h2.5v14H5zM19 5v14L8.5 12z",back:"M16 5v14L5.5 12z",next:"M8 5v14l10.5-7z",last:"M16.5 5H19v14h-2.5zM5 5v14l10.5-7z"};function Ht(n){let[t,s]=["svg","path"].map(e=>document.createElementNS("http://www.w3.org/2000/svg",e));return t.setAttribute("viewBox","0 0 24 24"),t.setAttribute("aria-hidden","true"),s.setAttribute("d",Rt[n]),t.append(s),t}function et(n){return{...{arrowleft:"\u2190",arrowright:"\u2192",arrowup:"\u2191",arrowdown:"\u2193",z:"Ctrl+Z",y:"Ctrl+Y"}}[n]??n[0].toUpperCase()+n.slice(1)}function P(n,t,s){$(n,t,({id:i})=>i,i=>{if("items"in i){let r=h("select","button",{"aria-label":i.label});return r.onchange=()=>s(i.id,r.selectedIndex),r}let o=h("button","button",{type:"button"});return o.onclick=()=>o.ariaDisabled==="true"||s(i.id),o},(i,o)=>{if("items"in o){m(i,o.items,r=>r.map(a=>h("option","",{},a))),i.selectedIndex=o.index;return}m(i,o.label,r=>o.icon?[Ht(o.icon)]:A(r)),i.ariaDisabled=String(!o.enabled),i.ariaLabel=O(o.label),i.title=o.key?`${o.label} (${et(o.key)})`:"",i.classList.toggle("sw-main",!!(o.main&&o.enabled))})}function ft(n,t,s){$(n,t,({id:i})=>i,({id:i,label:o})=>{let r=h("input","",{type:"checkbox",role:"switch"});return r.onchange=()=>s(i,r.checked),h("label","switch",{},r,o)},(i,{on:o})=>{i.firstChild.checked=o})}var D=class{element=h("div","counter");reset=b("link","",()=>this.#o());#t="";#e=!1;#i;constructor(t,s){this.#i=t,this.reset.onblur=()=>this.#n(!1),this.#n(!1);for(let e of["storage","solitaire-storage"])window.addEventListener(e,()=>this.#s(),{signal:s})}show(t){this.element.hidden=this.reset.hidden=!t,t!==this.#t&&(this.#t=t,this.#s())}#s(){if(!this.#t)return;let{played:t,won:s,helped:e}=this.#i.count(this.#t),i=t?` (${Math.round(100*s/t)}%)`:"";this.element.textContent=`Won ${s} of ${t}${i}${e?`, ${e} with the solver's help`:""}`}#o(){this.#e&&this.#i.forget(this.#t),this.#n(!this.#e)}#n(t){this.#e=t,this.reset.textContent=t?"Really reset?":"Reset counter"}};var Dt=6e6;async function _t(n){try{return await navigator.clipboard.writeText(n),"Copied the game as text."}catch{return"This page may not use the clipboard. Use Download instead."}}function Bt(n,t){let s=t.toLowerCase().match(/[\p{L}\d]+/gu)?.slice(0,8).join("-")??"game",e=URL.createObjectURL(new Blob([n],{type:"text/plain;charset=utf-8"}));h("a","",{href:e,download:`${s}.sol`}).click(),URL.revokeObjectURL(e)}function ut(n,t,s){let e=h("input","",{type:"file",hidden:""});e.onchange=()=>{let r=e.files?.[0];if(e.value="",!r)return;if(r.size>Dt)return s(`${r.name} is too big to open here: the most is 6 MB.`);let a=new FileReader;a.onload=()=>t.send({do:"open",value:String(a.result).split("base64,")[1]??""}),a.onerror=()=>s(`${r.name} could not be read: ${a.error?.message}`),a.readAsDataURL(r)};let i=b("link","Open",()=>e.click());return{element:h("span","files",{role:"group","aria-label":"Game record"},b("link","Copy",()=>_t(n.get("_record")).then(s)),b("link","Download",()=>Bt(n.get("_record"),n.get("_frame").title)),i,e),open:i}}var Nt={pageup:"arrowleft",pagedown:"arrowright"};function st({bar:n,tools:t,offers:s}){return[...n,...t,...s].filter(e=>"key"in e)}function wt(n,t,s,e){let i=r=>{let a=st(t.hand.frame).find(c=>c.key===r);return a&&e(a.id),!!a},o=({key:r,ctrlKey:a,metaKey:c,altKey:l,shiftKey:p,repeat:d,target:f})=>{let u=r.toLowerCase();return l?!1:a||c?["z","y"].includes(u)&&i(p?"y":u):u==="?"||u==="escape"&&!s.element.hidden?(s.toggle(),!0):f instanceof Element&&f.matches("select, [type=range], .sw-help")&&u.length>1?!1:d&&u==="n"?!0:t.piles.key(u)||i(Nt[u]??u)};n.onkeydown=r=>{r.key!=="Tab"&&(r.stopPropagation(),t.element.classList.remove("sw-touched"),o(r)&&r.preventDefault())}}var jt="Drag a card, or tap it and then tap where it goes. Double-tap a card to send it off the table.",Ft=[["Tab","Go to the table, the panel and the bar"],["\u2190 \u2192 \u2191 \u2193","On the table: choose a pile, or a card in it"],["Enter, Space","Pick up, or put down"],["1 to 7","Pick up from that column, or put down on it"],["W","The same for the waste"],["D","Draw, or redeal"],["F","Send to the foundation"],["Esc","Put the card back"]],_=class{element=h("div","help",{role:"dialog","aria-label":"How to play",tabindex:"0",hidden:""});button=b("round","?",()=>this.toggle());#t;#e;constructor(t,s){this.#t=t,this.#e=s,this.button.ariaLabel=this.button.title="Controls and keys"}toggle(){let{element:t}=this;if(t.hidden=!t.hidden,t.hidden)return this.#e();let s=this.#t(),e=[...Ft,...st(s).map(({key:r="",label:a})=>[et(r),a])];s.mode==="replay"&&e.push(["PgUp, PgDn","Back and next, from the table too"]);let i=e.map(([r,a])=>h("div","",{},h("dt","",{},r),h("dd","",{},a))),o=b("button","Close",()=>this.toggle());t.replaceChildren(h("p","",{},jt),h("dl","",{},...i),o),t.focus({preventScroll:!0})}};var Wt="Waiting for Python. If a cell is running, the board carries on when it ends. If the kernel was restarted, run this cell again.",Gt="This board has lost its Python kernel. Run this cell again to carry on.",B=class{#t=Math.random().toString(36).slice(2,12);#e=0;#i=0;#s=[];#o=0;#n=!1;#r;#a;constructor(t,s){this.#r=t,this.#a=s}get waiting(){return this.#s.length>0}awaits(t){return this.#s.some(s=>s.do===t)}send(t){if(this.#n&&this.#s.some(e=>!["hello","kept"].includes(e.do))){for(let e of this.#s)this.#c(e);return!1}let s={...t,client:this.#t,n:++this.#e,shift:this.#i};return this.#c(s)?(this.#s.push(s),this.#l(),!0):!1}receive(t){this.#i=t.shift;let s=t.answered[this.#t]??0;this.waiting&&this.#s[0].n>s||(this.#s=this.#s.filter(e=>e.n>s),this.close(),this.#n=!1,this.#a(""),this.#l())}close(){clearTimeout(this.#o),this.#o=0}#c(t){try{return this.#r.send(t),!0}catch{return this.close(),this.#a(Gt),!1}}#l(){!this.waiting||this.#o||(this.#o=setTimeout(()=>{this.#n=!0,this.#a(Wt)},1500))}};function gt(n,t){let s="",e;return(i,o)=>{if(e??=o,i.save?.write&&o!==e&&n.write(i.save.key,o)&&(e=o),s!==JSON.stringify(i.wanted)&&(s=JSON.stringify(i.wanted),t.send({do:"hello",value:n.read(i.wanted)})),i.marks.length&&!t.awaits("kept")){let r=n.keep(i.marks);r.length&&t.send({do:"kept",value:r})}}}var qt=4e3,N=class{element=h("div","notices",{role:"alert"});voice=h("div","unseen",{role:"log","aria-live":"polite"});#t={kernel:h("p"),storage:h("p"),passing:h("p")};#e=0;constructor(){for(let t of Object.values(this.#t))t.hidden=!0,this.element.append(t)}show(t,s){m(this.#t[t],s,()=>[s]),!(t!=="passing"||!s)&&(this.close(),this.#e=setTimeout(()=>this.show(t,""),qt))}announce(t){this.voice.append(h("p","",{},O(t))),this.voice.children.length>3&&this.voice.firstChild?.remove()}close(){clearTimeout(this.#e)}};function Ut(n){let t=document.body.dataset.jpThemeLight;if(t)return t==="false";let[s,e,i]=(getComputedStyle(n).color.match(/[\d.]+/g)??[]).map(Number);return s+e+i>384}function mt(n,t,s,e,i){let o=()=>t.classList.toggle("sw-dark",Ut(n)),r=0,a=()=>{if(!t.offsetWidth||t.offsetWidth===r)return;r=t.offsetWidth;let f=Math.max(400,Math.min(720,window.innerHeight-180)),u=Math.round(Math.min(r*.98,Math.max(320,f-200))),g=r<660;t.classList.toggle("sw-narrow",g),t.style.setProperty("--sw-felt",`${u}px`),t.style.height=`${g?u+340:Math.min(f,Math.round((r-270)*.9)+110)}px`},c=0,l=new ResizeObserver(()=>{cancelAnimationFrame(c),c=requestAnimationFrame(()=>{o(),a(),s.clientWidth&&e()})}),p=()=>{let f=()=>{e(),p()};matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",f,{once:!0,signal:i})},d=new MutationObserver(o);for(let f of[document.body,document.documentElement])d.observe(f,{attributes:!0});l.observe(s),p(),i.addEventListener("abort",()=>{cancelAnimationFrame(c),l.disconnect(),d.disconnect()})}function xt(n,t,s){let e=(i,o)=>b("step","",()=>s("steps",o));$(n,t?.items??[],(i,o)=>`step${o}`,e,(i,o,r)=>{i.textContent=o?"\u2713":String(r+1),i.ariaLabel=`Step ${r+1}${o?", done":""}`,i.ariaCurrent=r===t?.index?"step":null,i.classList.toggle("sw-done",o)})}function bt(n,t,s){let e=C(n),i,o=([a])=>b("move","",()=>s("moves",a));if($(n,t?.items??[],([a])=>`move${a}`,o,(a,[c,l,p,d])=>{let f=d>>1,u=h("small","",{},l>0?`${d&1?"or ":""}${l}. `:"");m(a,[l,p,d],()=>[u,...A(p)]),a.ariaLabel=`${f?"Variation, ":""}${l>0?`move ${l}, `:""}${O(p)}`,a.dataset.level=String(Math.min(f,2)),a.ariaCurrent=c===t?.index?"true":null,a.tabIndex=c===t?.index?0:-1,c===t?.index&&(i=a)}),!i)return;e&&i.focus({preventScroll:!0});let r=i.offsetTop-n.scrollTop;(r<0||r+i.offsetHeight>n.clientHeight)&&(n.scrollTop=i.offsetTop-n.clientHeight/3)}var j=class{#t=h("input","",{type:"range",min:"0","aria-label":"Move"});#e=h("div","strip",{role:"img"});#i=h("div","legend",{"aria-hidden":"true"});element=h("div","timeline",{},this.#i,this.#e,this.#t);constructor(t){this.#t.oninput=()=>t("slider",this.#t.valueAsNumber)}show({pickers:{slider:t},strip:s},e){this.element.hidden=!t,t&&(this.#t.max=String(t.count-1),e||(this.#t.value=String(t.index)),this.#e.ariaLabel=this.#e.title=s?.words??"",m(this.#e,s?.cells,i=>(i.match(/(.)\1*/g)??[]).map(o=>h("span",o[0],{style:`flex:${o.length}`}))),m(this.#i,!!s,()=>["winnable","lost","unknown"].flatMap(i=>[h("span",i[0]),i])))}};function Jt({title:n,head:t,rows:s,summary:e}){let i=t.map((o,r)=>{let a=s.map(c=>r?h("td","",{},c[r]):h("th","",{scope:"col"},c[0].replace("+",`
`)));return h("tr","",{},h("th","",{scope:"row"},o),...a)});return[h("table","",{"aria-label":n},...i),h("p","",{},e)]}var F=class{#t=h("div","title");#e=h("div","subtitle");#i=h("div","steps",{role:"group","aria-label":"Steps"});#s=h("div","text");#o=h("div","note");#n=h("progress","",{"aria-label":"Progress"});#r=h("div","offers");#a=h("div","tally");#c=h("div","log");#l=h("div","unseen");#h=h("div","words",{tabindex:"0",role:"group","aria-label":"Messages"});#d=h("div","moves",{role:"group","aria-label":"Moves"});#f=h("div","tools");#u=h("div","switches");#p;#w;constructor(t,s,e){this.#w=t,this.#p=new j(t),this.#h.append(this.#s,this.#o,this.#n,this.#r,this.#a,this.#c,this.#l);let i=h("div","heading",{},h("div","",{},this.#t,this.#e),s),o=h("div","settings",{},this.#f,this.#u,e),r=[i,this.#i,this.#h,this.#d,this.#p.element,o];this.element=h("div","panel",{},...r)}show(t,s){let e=this.#w,[i,o]=[this.#s.firstChild,this.#o.firstChild];m(this.#t,t.title,r=>[r]),m(this.#e,t.subtitle,A),m(this.#s,t.text,tt),m(this.#o,t.note,tt),m(this.#a,t.tally,Jt),m(this.#c,t.mode==="play"&&t.log,r=>A(String(r))),m(this.#l,t.pointed,A),this.#o.dataset.tone=t.tone,this.#n.hidden=t.progress===null,t.progress?this.#n.value=t.progress:this.#n.removeAttribute("value"),P(this.#r,t.offers,e),P(this.#f,t.tools,e),s||ft(this.#u,t.switches,e),xt(this.#i,t.pickers.steps,e),bt(this.#d,t.pickers.moves,e),this.#p.show(t,s),i!==this.#s.firstChild?this.#h.scrollTop=0:t.note&&o!==this.#o.firstChild&&(this.#h.scrollTop=this.#o.offsetTop-8)}};function vt(n,t,s){let e=SOLITAIRE_ART.palettes[s];for(let i of SOLITAIRE_ART.parts[t==="suit"?`suit-${s}`:t]){if(typeof i[1]=="number"){let[c,l,p,d]=i;n.save(),n.transform(d,0,0,d,l,p),vt(n,c,s),n.restore();continue}let o=new Path2D(i[0]),[r,a]=[i[1],String(i[2])].map(c=>e[c]??c);r&&(n.fillStyle=r,n.fill(o)),a&&(n.strokeStyle=a,n.lineWidth=i[3],n.stroke(o))}}function it(n){return n.getContext("2d")}var z=class{#t=new Map;constructor(t){this.scale=t,this.margin=Math.ceil(6*t)}card(t){return this.#e(t?`face-${t[0]}`:"back",t.slice(1),!0)}place(t){return this.#e(`place-${t}`,"",!1)}#e(t,s,e){let i=this.#t.get(t+s);if(i)return i;let{scale:o,margin:r}=this;i=document.createElement("canvas"),i.width=Math.ceil(100*o)+2*r,i.height=Math.ceil(138*o)+2*r;let a=it(i);return a.setTransform(o,0,0,o,r,r),a.lineCap=a.lineJoin="round",e&&(a.shadowColor="#00000066",a.shadowBlur=3.5*o,a.shadowOffsetY=.5*o,a.roundRect(1,1,98,136,8),a.fill(),a.shadowColor="transparent"),vt(a,t,s),this.#t.set(t+s,i),i}};var Kt=1.5,R=7,W=n=>!!(n&&n[4]&1),yt=n=>!!(n[4]&2),I=n=>({pile:n,index:n.cards.length-1}),v=({pile:n,index:t})=>n.cards[t]?.[1]??"";function ot(n,t,s){let[e,i]=n.size,o=Math.max(Math.min(t/e,s/i),.05),r=Math.min(...n.piles.filter(f=>f.fanned).map(f=>f.y),i),a=Math.max(1,Math.min(Kt,(s/o-r-138)/(i-r-138))),c=f=>f>r?r+(f-r)*a:f,l=([f,u,g,x,k])=>[f,u,g,c(x),k],p=([f,u,g,x])=>[f,c(u),g,x-u<138?c(x):c(x-138)+138];return{frame:{...n,piles:n.piles.map(f=>({...f,cards:f.cards.map(l)})),steps:n.steps.map(f=>f.map(l)),arrows:n.arrows.map(([f,u])=>[p(f),p(u)]),rings:n.rings.map(p)},scale:o,left:Math.max(0,(t-e*o)/2)}}function S({pile:n,index:t}){let[,,s,e]=n.cards[t]??[0,"",n.x,n.y],[,,i,o]=n.cards.at(-1)??[0,"",n.x,n.y];return[s,e,i+100,o+138]}function kt(n){let[t,s,e,i]=S({pile:n,index:-1});return[t-R,s-2*R,e+R,n.fanned?1/0:i+2*R]}function G(n,t,s){let e=n.piles.find(a=>{let[c,l,p,d]=kt(a);return t>=c&&t<p&&s>=l&&s<d});if(!e)return;let[i,o]=[Math.max(t,e.x),Math.max(s,e.y)],r=e.cards.findLastIndex(a=>i>=a[2]&&o>=a[3]);return{pile:e,index:r,below:s>S({pile:e,index:r})[3]+4*R}}function Mt(n,t,s,e){let i,o=0;for(let r of n.piles){let[a,c,l,p]=kt(r),d=Math.max(0,Math.min(l,s+100)-Math.max(a,s)),f=Math.max(0,Math.min(p,e+138)-Math.max(c,e)),u=d*f*(n.targets[t]?.includes(r.id)?3:1);u>o&&([i,o]=[r,u])}return i}var Yt=400;function Tt(n,t){let{element:s,hand:e,motion:i}=n,o,r={code:"",time:0},a=()=>{o=void 0,n.dragging=!1,n.settle()},c=(l,p)=>{let d=l&&!l.pile.button&&e.mayPick(l)?v(l):"",f=d&&d===r.code&&p-r.time<Yt;r={code:f||l&&e.targets.includes(l.pile.id)?"":d,time:p},!l||l.below&&!e.targets.includes(l.pile.id)?e.putBack():f?e.drop(l,null):e.tap(l)};s.onpointerdown=l=>{if(l.button||!l.isPrimary)return;l.preventDefault(),s.setPointerCapture(l.pointerId),n.hurry();let[p,d]=n.unitsOf(l);o={id:l.pointerId,x:p,y:d,spot:G(e.frame,p,d)},t(o.spot)},s.onpointermove=l=>{let[p,d]=n.unitsOf(l);if(o?.id!==l.pointerId){let g=G(e.frame,p,d),x=g&&!g.below&&(g.pile.button||e.frame.pointing);s.style.cursor=x?"pointer":g&&!g.below&&e.mayPick(g)?"grab":"";return}let[f,u]=[p-o.x,d-o.y];if(!n.dragging){if(!(Math.hypot(f,u)*n.scale>(l.pointerType==="mouse"?5:9))||!o.spot||o.spot.below||!e.mayPick(o.spot))return;n.dragging=!0,e.pick(o.spot),e.follow(e.frame)}if(!e.picked)return a();i.hold(e.picked.pile.cards.slice(e.picked.index),f,u),n.repaint()},s.onpointerup=l=>{if(o?.id!==l.pointerId)return;let{picked:p}=e;if(!n.dragging)c(G(e.frame,o.x,o.y),l.timeStamp);else if(p){let[d,f]=n.unitsOf(l),[,u,g,x]=p.pile.cards[p.index],k=Mt(e.frame,u,g+d-o.x,x+f-o.y);k&&k.id!==p.pile.id?e.drop(p,k.id):e.pick()}a()},s.onpointercancel=()=>{n.dragging&&e.pick(),a()}}var Qt="solitaire-widget/",Xt="This browser's storage is full, so games and progress are not being saved. You can play on.",Zt="This browser blocks storage, so games and progress are not being saved. You can play on.",E=n=>Qt+n.replace("{page}",()=>location.pathname),q=class{#t;constructor(t){this.#t=t}read(t){let s={};return this.#s(()=>{let e=Object.keys(localStorage);for(let i of t){let o=E(i);for(let r of e)r.startsWith(o)&&(s[i+r.slice(o.length)]=localStorage[r])}}),s}write(t,s){let e=this.#s(()=>localStorage.setItem(E(t),s));return e&&this.#t(""),e}forget(t){for(let s of Object.keys(this.read([t])))localStorage.removeItem(E(s));this.#i()}keep(t){let s=t.filter(i=>{let o=i.replace("/helped/","/won/");return o!==i&&o in this.read([o])}),e=t.filter(i=>i.startsWith("aside/")?this.#e(i.slice(6)):(s.includes(i)||this.write(i,"1"),!0));return this.#i(),e}count(t){let s=Object.keys(this.read([t])).map(i=>i.slice(t.length).split("/")),e=i=>s.filter(([o])=>o===i).length;return{played:new Set(s.map(([,i])=>i)).size,won:e("won"),helped:e("helped")}}#e(t){return this.#s(()=>{let s=localStorage.getItem(E(t));s!==null&&(localStorage.setItem(E(`aside/${t}${new Date().toISOString()}`),s),localStorage.removeItem(E(t)))})}#i(){window.dispatchEvent(new Event("solitaire-storage"))}#s(t){try{return t(),!0}catch(s){return this.#t(s instanceof DOMException&&s.name==="QuotaExceededError"?Xt:Zt),!1}}};var St=`.sw-board {
  --sw-paper: #fbfaf6;
  --sw-raised: #fff;
  --sw-sunk: #efede5;
  --sw-line: #d5d2c6;
  --sw-ink: #1d2320;
  --sw-quiet: #57615b;
  --sw-accent: #17693f;
  --sw-on-accent: #fff;
  --sw-red: #bd1626;
  --sw-good: #e0f2e5;
  --sw-bad: #fde7e2;
  --sw-info: #fdf3d3;
  --sw-focus: #1559d6;
  color-scheme: light;
  position: relative;
  display: grid;
  grid-template: "felt panel" minmax(0, 1fr) "bar bar" auto / minmax(0, 1fr) clamp(250px, 30%, 330px);
  box-sizing: border-box;
  width: 100%;
  max-width: 1120px;
  height: 560px;
  overflow: hidden;
  border: 1px solid var(--sw-line);
  border-radius: 12px;
  background: var(--sw-paper);
  color: var(--sw-ink);
  font:
    14px / 1.45 system-ui,
    sans-serif;
  text-align: left;
  white-space: normal;
  outline: none;
}
.sw-dark {
  --sw-paper: #1e2321;
  --sw-raised: #2f3633;
  --sw-sunk: #161a18;
  --sw-line: #454e49;
  --sw-ink: #eef1ee;
  --sw-quiet: #adb8b1;
  --sw-accent: #6fd69c;
  --sw-on-accent: #0c2517;
  --sw-red: #ff9d9d;
  --sw-good: #1c3d2a;
  --sw-bad: #4a2622;
  --sw-info: #3d361c;
  --sw-focus: #8ab8ff;
  color-scheme: dark;
}
.sw-narrow {
  grid-template: "felt" var(--sw-felt) "panel" minmax(0, 1fr) "bar" auto / minmax(0, 1fr);
}
.sw-board * {
  box-sizing: border-box;
}
.sw-board.sw-board [hidden] {
  display: none;
}
.sw-board :where(p, dl, dd) {
  margin: 0;
}
.sw-board p + p {
  margin-top: 0.6em;
}
.sw-board :where(button, select) {
  margin: 0;
  padding: 0;
  border: 0;
  background: none;
  color: inherit;
  font: inherit;
  cursor: pointer;
  touch-action: manipulation;
}
.sw-board :focus-visible {
  outline: 2px solid var(--sw-focus);
  outline-offset: 1px;
}
.sw-unseen {
  position: absolute;
  top: 0;
  width: 1px;
  height: 1px;
  overflow: hidden;
  clip-path: inset(50%);
}
.sw-red,
.sw-black {
  font-weight: 650;
  white-space: nowrap;
}
.sw-red {
  color: var(--sw-red);
}

/* The table. */
.sw-felt {
  grid-area: felt;
  position: relative;
  background: #176340 radial-gradient(ellipse at 50% 30%, #23804f, #115534 90%);
  box-shadow: inset 0 0 40px #0004;
  user-select: none;
}
.sw-dark .sw-felt {
  background-image: radial-gradient(ellipse at 50% 30%, #1b6840, #0c3d26 90%);
}
.sw-table {
  position: absolute;
  inset: 0;
  overflow: hidden;
  touch-action: manipulation;
  -webkit-tap-highlight-color: transparent;
}
.sw-table canvas,
.sw-pile,
.sw-pile span {
  position: absolute;
}
.sw-board .sw-pile {
  outline: none;
  cursor: inherit;
}
/* Only a card that can be dragged stops a finger from scrolling the page. */
.sw-grip {
  touch-action: none;
}
.sw-cursor {
  pointer-events: none;
  border-radius: 6px;
}
.sw-table:not(.sw-touched) .sw-pile:focus .sw-cursor {
  outline: 3px dashed #fff;
  outline-offset: 2px;
  box-shadow: 0 0 0 6px #000b;
}
.sw-counter {
  position: absolute;
  left: 14px;
  bottom: 8px;
  color: #dcefe2;
  font-size: 13px;
}
.sw-banner {
  position: absolute;
  top: 56%;
  left: 50%;
  padding: 0.3em 1em;
  transform: translate(-50%, -50%);
  border: 2px solid #ffc933;
  border-radius: 16px;
  background: #0b3521;
  color: #ffe08a;
  font:
    700 34px / 1.3 Georgia,
    serif;
  white-space: nowrap;
  pointer-events: none;
}
.sw-notices {
  position: absolute;
  inset: auto 12px 32px;
  pointer-events: none;
}
.sw-notices p {
  padding: 8px 12px;
  border-radius: 8px;
  background: #fff3c9;
  color: #332800;
  box-shadow: 0 2px 10px #0007;
}

/* The panel. */
.sw-panel {
  grid-area: panel;
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-height: 0;
  padding: 12px 14px 8px;
}
.sw-heading {
  display: flex;
  gap: 8px;
  align-items: start;
  justify-content: space-between;
}
.sw-heading > div {
  min-width: 0;
}
.sw-title {
  max-height: 2.6em;
  overflow: hidden;
  font-size: 16px;
  font-weight: 700;
  line-height: 1.3;
}
.sw-subtitle,
.sw-log {
  color: var(--sw-quiet);
  font-size: 13px;
}
.sw-words {
  position: relative;
  display: flex;
  flex: 1 1 0;
  flex-direction: column;
  gap: 10px;
  min-height: 0;
  margin: 0 -4px;
  padding: 3px 4px;
  overflow-y: auto;
  overflow-wrap: anywhere;
}
.sw-words > * {
  flex: none;
}
[data-mode="replay"] .sw-words {
  flex-grow: 2.2;
}
[data-mode="lesson"]:not(.sw-narrow) .sw-text {
  font-size: 15.5px;
}
.sw-note {
  padding: 8px 10px;
  border-left: 4px solid var(--sw-line);
  border-radius: 6px;
  background: var(--sw-sunk);
}
.sw-note[data-tone="good"] {
  border-color: #2d9c5c;
  background: var(--sw-good);
}
.sw-note[data-tone="bad"] {
  border-color: #e0533d;
  background: var(--sw-bad);
}
.sw-note[data-tone="info"] {
  border-color: #e0ac1c;
  background: var(--sw-info);
}
.sw-board :is(progress, [type="range"]) {
  display: block;
  width: 100%;
  margin: 0;
  accent-color: var(--sw-accent);
}
.sw-tally {
  color: var(--sw-quiet);
  font-size: 12px;
}
.sw-tally table {
  width: 100%;
  margin-bottom: 6px;
  border-collapse: collapse;
  color: var(--sw-ink);
  font-size: 11.5px;
  line-height: 1.2;
  text-align: center;
  overflow-wrap: normal;
}
.sw-tally :is(th, td) {
  padding: 4px 1px;
  border-bottom: 1px solid var(--sw-line);
}
.sw-tally [scope="col"] {
  width: 11%;
  white-space: pre-line;
}
.sw-tally [scope="row"] {
  font-weight: 400;
  text-align: left;
}
.sw-settings {
  display: flex;
  flex-direction: column;
  gap: 4px;
}
.sw-offers,
.sw-tools,
.sw-steps,
.sw-bar {
  display: flex;
  flex-wrap: wrap;
  gap: 6px;
}
.sw-tools > * {
  flex: auto;
}
.sw-switches,
.sw-footer,
.sw-files {
  display: flex;
  flex-wrap: wrap;
  column-gap: 10px;
  justify-content: space-between;
}
.sw-switch {
  display: flex;
  gap: 6px;
  align-items: center;
  min-height: 24px;
  margin: 0;
  font-size: 13px;
  cursor: pointer;
}
.sw-switch input {
  width: 16px;
  height: 16px;
  margin: 0;
  accent-color: var(--sw-accent);
}

/* Buttons. */
.sw-bar {
  grid-area: bar;
  justify-content: center;
  padding: 7px 8px;
  border-top: 1px solid var(--sw-line);
  background: var(--sw-sunk);
}
.sw-board :is(.sw-button, .sw-round, .sw-step) {
  min-height: 34px;
  padding: 3px 12px;
  border: 1px solid var(--sw-line);
  border-radius: 8px;
  background: var(--sw-raised);
  font-weight: 550;
}
.sw-bar .sw-button {
  min-width: 72px;
}
.sw-board .sw-offers .sw-button {
  min-height: 30px;
  font-size: 13px;
}
.sw-board :is(.sw-round, .sw-step) {
  flex: none;
  width: 26px;
  min-height: 26px;
  padding: 0;
  border-radius: 50%;
  font-size: 13px;
}
.sw-steps {
  gap: 4px;
  max-height: 64px;
  margin: -3px;
  padding: 3px;
  overflow-y: auto;
}
.sw-board :is(.sw-button, .sw-round, .sw-step):hover {
  border-color: var(--sw-accent);
}
.sw-board :is(.sw-main, .sw-done) {
  border-color: var(--sw-accent);
  background: var(--sw-accent);
  color: var(--sw-on-accent);
}
.sw-board .sw-step[aria-current] {
  box-shadow: 0 0 0 2px #e0ac1c;
}
.sw-board .sw-button[aria-disabled="true"] {
  border-color: var(--sw-line);
  opacity: 0.45;
  cursor: default;
}
.sw-button svg {
  display: block;
  width: 20px;
  margin: auto;
  fill: currentColor;
}
.sw-board .sw-link {
  min-height: 24px;
  color: var(--sw-quiet);
  font-size: 12px;
  text-decoration: underline;
}

/* A replay's moves. */
.sw-moves {
  position: relative;
  flex: 1 1 0;
  min-height: 0;
  padding: 4px;
  overflow-y: auto;
  border-radius: 8px;
  background: var(--sw-sunk);
}
.sw-board .sw-move {
  min-height: 24px;
  padding: 0 5px;
  border-radius: 5px;
  font-size: 13px;
}
.sw-move small {
  color: var(--sw-quiet);
  font-size: 11px;
}
.sw-board .sw-move:not([data-level="0"]) {
  border-radius: 0;
  background: var(--sw-info);
  font-style: italic;
}
.sw-board .sw-move[data-level="2"] {
  background: var(--sw-good);
}
.sw-board .sw-move:is(:hover, [aria-current]) {
  border-radius: 5px;
  background: var(--sw-raised);
  box-shadow: inset 0 0 0 2px var(--sw-accent);
}
.sw-strip {
  display: flex;
  height: 10px;
  margin: 2px 7px;
}
.sw-legend {
  display: flex;
  gap: 4px;
  align-items: center;
  color: var(--sw-quiet);
  font-size: 11px;
}
.sw-legend span {
  width: 14px;
  height: 9px;
  margin-left: 7px;
}
.sw-w {
  background: #2d9c5c;
}
.sw-l {
  background: repeating-linear-gradient(135deg, #e0533d 0 3px, #8c2414 3px 5px);
}
.sw-u {
  border: 1px dotted var(--sw-quiet);
}

.sw-help {
  position: absolute;
  inset: 12px;
  max-width: 720px;
  max-height: fit-content;
  margin: auto;
  padding: 16px 20px;
  overflow-y: auto;
  border-radius: 12px;
  background: var(--sw-paper);
  box-shadow: 0 0 0 100vmax #0008;
}
.sw-board .sw-help dl {
  margin: 12px 0;
  columns: 280px;
}
.sw-help dl div {
  display: flex;
  padding: 3px 0;
  break-inside: avoid;
}
.sw-help dt {
  flex: 0 0 105px;
  font-weight: 700;
}

/* Narrow: the panel is below the table, and short. */
.sw-narrow .sw-panel {
  gap: 5px;
  padding: 7px 10px 4px;
}
.sw-narrow .sw-heading > div {
  display: flex;
  flex-wrap: wrap;
  column-gap: 8px;
  align-items: baseline;
}
.sw-narrow .sw-title {
  max-height: 1.3em;
  font-size: 14px;
}
.sw-narrow .sw-words {
  gap: 6px;
}
.sw-narrow .sw-settings {
  flex-flow: row wrap;
  gap: 0 10px;
  align-items: center;
  justify-content: space-between;
}
.sw-narrow .sw-moves {
  flex: 0 0 56px;
}
.sw-narrow .sw-bar {
  gap: 4px;
  padding: 6px;
}
.sw-narrow .sw-bar .sw-button {
  flex: auto;
  min-width: 0;
  min-height: 38px;
  padding: 0 6px;
  font-size: 13px;
}
`;function Ot(n){let[t,s]=n.size,e=n.piles.flatMap(r=>r.cards.map(([,a])=>a)),i=e.map((r,a)=>({code:e[a*15%e.length],sideways:(Math.random()-.5)*t*1.5,peak:(.65+Math.random()*.4)*s,spin:(Math.random()-.5)*12})),o=performance.now();return(r,a)=>(i.forEach(({code:c,sideways:l,peak:p,spin:d},f)=>{let u=(a-o-f*32)/1900;u<=0||u>=1||(r.pen.globalAlpha=Math.min(1,10*u,10*(1-u)),r.tumbling(c,t/2+l*u,s+60-p*4*u*(1-u),d*u,.75))}),r.pen.globalAlpha=1,a<o+i.length*32+1900)}var U=class{picked;#t;#e;#i;constructor(t,s,e,i){this.frame=t,this.#t=s,this.#e=e,this.#i=i}get targets(){return this.picked?this.targetsOf(this.picked):[]}targetsOf(t){return this.frame.targets[v(t)]??[]}follow(t){let{picked:s}=this,e=t.piles.find(({id:o})=>o===s?.pile.id),i=s&&e&&t.deal===this.frame.deal&&{pile:e,index:s.index};this.frame=t,this.picked=i&&v(i)===v(s)&&this.mayPick(i)?i:void 0}mayPick({pile:t,index:s}){return!this.frame.pointing&&W(t.cards[s])}pick(t){this.picked=t,this.#i()}tap(t){let{pile:s,index:e}=t,{picked:i}=this,o=e===I(s).index,r=v(t)&&!o&&!this.mayPick(t);i&&i.pile.id!==s.id&&!r&&!(s.button&&o)?this.drop(i,s.id):s.button||!this.mayPick(t)?(this.pick(),this.#t({do:"tap",pile:s.id,card:v(t)})):i?.index===e?this.putBack():(this.pick(t),this.#s(t))}drop(t,s){return this.pick(),this.#t({do:"drop",pile:s,card:v(t)})}putBack(){this.picked&&this.#e("Put back."),this.pick()}#s(t){let s=t.pile.cards.length-t.index-1,i=this.frame.piles.filter(({id:o})=>this.targets.includes(o)).map(({words:o})=>o.split(":")[0].toLowerCase()).join(" or ");this.#e(`Picked up ${v(t)}${s?` and ${s} more`:""}.${i&&` It can go to ${i}.`}`)}};var At=n=>Math.max(0,Math.min(1,n)),J=class{cards=new Map;#t=[];#e=[];#i;#s=new Set;get busy(){return!!(this.#i||this.#e.length)}head(t,s){let e=JSON.stringify(this.#t);if(this.#t=t.piles.flatMap(r=>r.cards.map(([a,c,l,p],d)=>[a,c,l,p,d])),!s.length&&e===JSON.stringify(this.#t))return;let i=s.length+this.#e.length+1,o=i<=6?220:Math.max(60,1320/i);for(let r of this.#e)r.time=Math.min(r.time,o);this.#e.push(...[...s,this.#t].map(r=>({points:r,time:o,stagger:0})))}deal(t){let{x:s,y:e}=t.piles[0];this.snap();for(let i of this.cards.values())Object.assign(i,{code:"",x:s,y:e});this.#e=[...t.steps,this.#t].map((i,o)=>({points:[...i].sort((r,a)=>r[4]-a[4]||r[2]-a[2]),time:220,stagger:o?0:14}))}snap(){this.#e=[],this.#i=void 0;for(let t of this.#t)this.#s.has(t[0])||this.#r(t)}hold(t,s,e){t.forEach(([i,o,r,a],c)=>{this.#s.add(i),this.cards.set(i,{code:o,x:r+s,y:a+e,z:200+c,width:1,moving:!0})})}release(){this.#s.size&&(this.#s.clear(),this.#e.push({points:this.#t,time:220,stagger:0}))}advance(t){for(;this.busy;){this.#i??=this.#o(t);let{start:s,leg:e,flights:i}=this.#i;if(i.forEach(([o,r],a)=>{this.#n(o,r,At((t-s-a*e.stagger)/e.time))}),i.length&&t<s+e.time+i.length*e.stagger)return;this.#i=void 0}}#o(t){let s=this.#e.shift(),e=[];for(let i of s.points){let[o,r,a,c]=i,l=this.cards.get(o);this.#s.has(o)||(l&&(l.code!==r||l.x!==a||l.y!==c)?e.push([l,i]):this.#r(i))}return{start:t,leg:s,flights:e}}#n(t,s,e){let[i,o,r,a,c]=s;if(e===0||this.#s.has(i))return;if(e===1)return this.#r(s);let l=1-(1-e)**3,p=t.z>=100||Math.hypot(r-t.x,a-t.y)>100,d=t.code===o?1:p?e:At((e-.25)/.75);this.cards.set(i,{code:d<.5?t.code:o,x:t.x+(r-t.x)*l,y:t.y+(a-t.y)*l,z:p?100+c:c,width:Math.abs(Math.cos(Math.PI*d)),moving:!0})}#r([t,s,e,i,o]){this.cards.set(t,{code:s,x:e,y:i,z:o,width:1,moving:!1})}};var $t="#ffc933",te="#7df0ff",ee="#ff7a66",K=class{#t;#e=new z(1);#i=0;#s=15;constructor(t){this.#t=t,this.pen=it(t)}resize(t,s,{scale:e,left:i}){let o=window.devicePixelRatio,[r,a]=[Math.round(t*o),Math.round(s*o)];(this.#t.width!==r||this.#t.height!==a)&&(Object.assign(this.#t,{width:r,height:a}),Object.assign(this.#t.style,{width:`${r/o}px`,height:`${a/o}px`})),this.#e.scale!==e*o&&(this.#e=new z(e*o)),this.#i=i*o,this.#s=Math.max(16,10/e)}paint(t,s,{atRest:e,picked:i,targets:o}){let{pen:r}=this;r.resetTransform(),r.clearRect(0,0,this.#t.width,this.#t.height);for(let d of t.piles)this.#n(this.#e.place(d.symbol),d.x,d.y,1);for(let d of t.piles)d.caption&&this.#r(d);let a=new Set(t.piles.flatMap(d=>d.cards.filter(yt).map(([f])=>f))),c=[...s].sort(([,d],[,f])=>d.z-f.z),l=new Map(c.filter(([,d])=>!d.moving).map(([d,{x:f,y:u}])=>[`${f},${u}`,d])),p=d=>{for(let[f,{code:u,x:g,y:x,z:k,width:H,moving:X}]of c)k>=100!==d||!X&&l.get(`${g},${x}`)!==f||(this.#n(this.#e.card(u),g,x,H),a.has(f)&&!X&&this.#a([g+2,x+2,g+100-2,x+138-2],"#24478f",0,.25))};if(p(!1),e)for(let d of t.rings)this.#a(d,t.tone==="bad"?ee:$t,5,.16);for(let d of t.piles)o.includes(d.id)&&this.#a(S(I(d)),te,6,.2);if(i&&this.#a(i,"#2f7bff",6,.16),e)for(let[d,f]of t.arrows)this.#c(d,f);p(!0)}tumbling(t,s,e,i,o){let r=this.#e.card(t);this.#o(),this.pen.translate(s,e),this.pen.rotate(i),this.pen.scale(o/this.#e.scale,o/this.#e.scale),this.pen.drawImage(r,-r.width/2,-r.height/2)}#o(){let{scale:t}=this.#e;this.pen.setTransform(t,0,0,t,this.#i,0),this.pen.beginPath()}#n(t,s,e,i){let{scale:o,margin:r}=this.#e,a=Math.round(this.#i+s*o)-r+t.width*(1-i)/2;this.pen.resetTransform(),this.pen.drawImage(t,a,Math.round(e*o)-r,t.width*i,t.height)}#r({caption:t,x:s,y:e}){this.#o();let i=`600 ${this.#s}px system-ui, sans-serif`;Object.assign(this.pen,{font:i,fillStyle:"#fff",textAlign:"center",textBaseline:"middle"}),this.pen.fillText(t,s+100/2,e+138+15,124)}#a([t,s,e,i],o,r,a){let{pen:c}=this;this.#o(),c.roundRect(t-2,s-2,e-t+4,i-s+4,9),Object.assign(c,{fillStyle:o,strokeStyle:o,lineWidth:r,globalAlpha:a}),c.fill(),c.globalAlpha=1,r&&c.stroke()}#c(t,s){let{pen:e}=this,[i,o]=[(t[0]+t[2])/2,(t[1]+t[3])/2],[r,a]=[(s[0]+s[2])/2-i,(s[1]+s[3])/2-o],c=Math.max(Math.hypot(r,a)-10,30);this.#o(),e.translate(i,o),e.rotate(Math.atan2(a,r));let l=new Path2D(`M0 4L${c-28} 7l-3 12L${c} 0l-31-19 3 12L0-4Z`);Object.assign(e,{fillStyle:$t,strokeStyle:"#5c4200",lineWidth:2,lineJoin:"round",globalAlpha:.92}),e.fill(l),e.stroke(l),e.globalAlpha=1}};function nt(n,[t,s,e,i],[o,r],a){let c=[t-o,s-r,e-t,i-s].map(l=>l*a);n.setAttribute("style",`left:${c[0]}px;top:${c[1]}px;width:${c[2]}px;height:${c[3]}px`)}var Y=class{element=h("div","piles",{role:"toolbar","aria-label":"Card table. Press question mark for the keys."});#t="";#e=0;#i={scale:1,left:0};#s;#o;constructor(t,s){this.#s=t,this.#o=s}get cursor(){let{piles:t}=this.#s.frame,{pile:s,index:e}=I(t.find(({id:i})=>i===this.#t)??t[0]);return{pile:s,index:s.cards[e-this.#e]?e-this.#e:e}}show(t,s){this.#i=t,s&&(this.#e=0);let{cursor:e}=this,{scale:i,left:o}=t,r=({id:a})=>{let c=h("button","pile",{type:"button"},h("span","grip"),h("span","cursor"));return c.onfocus=()=>this.#t===a||this.#r(a,0),c.onclick=l=>l.detail||l.pointerType||this.#a(a),c};$(this.element,this.#s.frame.piles,({id:a})=>a,r,(a,c)=>{let l=S({pile:c,index:-1}),p=c.cards.findIndex(W);nt(a,l,[-o/i,0],i),nt(a.children[0],p<0?[0,0,0,0]:S({pile:c,index:p}),l,i),nt(a.children[1],S(c===e.pile?e:I(c)),l,i),a.setAttribute("aria-label",O(c.words)),a.tabIndex=c===e.pile?0:-1})}focus(t=this.cursor.pile){this.#r(t.id,0),this.element.children[this.#s.frame.piles.indexOf(t)].focus({preventScroll:!0})}key(t){let s=this.#s,{piles:e}=s.frame,i=e.find(({id:o})=>o===({d:"stock",w:"waste"}[t]??t));if(i)this.focus(i),this.#a(i.id);else if(t==="f"){let o=s.picked??this.cursor;v(o)&&!s.frame.pointing&&s.drop(o,null)}else if(t==="escape")s.putBack();else return C(this.element)&&this.#n(t);return!0}#n(t){let{piles:s}=this.#s.frame,{pile:e,index:i}=this.cursor,o=s.indexOf(e),r={arrowleft:o-1,arrowright:(o+1)%s.length,home:0,end:-1}[t],a={arrowup:1,arrowdown:-1}[t];if(r!==void 0&&this.focus(s.at(r)),!a)return r!==void 0;let c=e.cards[i-a];if(c?.[1]&&(c[2]!==e.cards[i][2]||c[3]!==e.cards[i][3]))this.#r(e.id,this.#e+a),this.#o(c[1]);else{let p=s.filter(({y:d})=>(e.y-d)*a>0);this.focus(p.sort((d,f)=>Math.abs(d.x-e.x)-Math.abs(f.x-e.x))[0])}return!0}#r(t,s){[this.#t,this.#e]=[t,s],this.show(this.#i,!1)}#a(t){this.#t!==t&&this.#r(t,0);let s=this.#s,{picked:e}=s;if(e&&e.index===I(e.pile).index){let{pile:i}=e,o=i.cards.findLastIndex((r,a)=>s.targetsOf({pile:i,index:a}).includes(t));o>=0&&s.pick({pile:i,index:o})}s.tap(this.cursor)}};var It=()=>matchMedia("(prefers-reduced-motion: reduce)").matches,Q=class{element=h("div","table");motion=new J;dragging=!1;#t=h("canvas","",{"aria-hidden":"true"});#e=new K(this.#t);#i=[0,0];#s;#o=0;#n=!1;#r;#a;#c;#l;constructor(t,s,e,i){this.#a=t,this.#c=s,this.#l=i,this.#s=ot(t,0,0),this.hand=new U(t,o=>s.send(o),e,()=>this.repaint()),this.piles=new Y(this.hand,e),this.element.append(this.#t,this.piles.element)}get scale(){return this.#s.scale}unitsOf({clientX:t,clientY:s}){let{left:e,top:i}=this.element.getBoundingClientRect();return[(t-e-this.#s.left)/this.scale,(s-i)/this.scale]}show(t){let s=this.#a,e=t.shift!==s.shift,i=t.deal!==s.deal,o=this.#h(t,e);this.motion.head(o,t.shift===s.shift+1?o.steps:[]),i&&this.motion.release(),i&&t.mode==="play"?this.motion.deal(o):i&&this.motion.snap(),e&&(this.#r=void 0,this.#n=!!t.banner&&!i&&t.mode!=="replay"),this.settle()}resize(){let t=!this.#i[0];this.#i=[this.element.clientWidth,this.element.clientHeight];let s=this.#h(this.#a,!1);this.motion.head(s,[]),this.motion.snap(),t&&s.mode==="play"&&s.shift===1&&this.motion.deal(s),this.repaint()}settle(){!this.dragging&&!this.#c.awaits("drop")&&this.motion.release(),this.repaint()}hurry(){this.#r=void 0,this.motion.snap(),this.repaint()}repaint(){this.#o||=requestAnimationFrame(t=>this.#d(t))}close(){cancelAnimationFrame(this.#o)}#h(t,s){let[e,i]=this.#i;return this.#a=t,this.#s=ot(t,e,i),this.#e.resize(e,i,this.#s),this.hand.follow(this.#s.frame),this.piles.show(this.#s,s),this.#s.frame}#d(t){let{motion:s,hand:e}=this,{frame:i}=this.#s;this.#o=0,It()&&s.snap(),s.advance(t);let o=!s.busy,r=e.picked&&!this.dragging?S(e.picked):void 0;this.#e.paint(i,s.cards,{atRest:o,picked:r,targets:e.targets}),o&&this.#n&&(this.#n=!1,this.#r=It()?void 0:Ot(i)),this.#r?.(this.#e,t)===!1&&(this.#r=void 0),(!o||this.#r)&&this.repaint(),this.#l(i,o)}};function se({model:n,el:t}){let s=new AbortController,e=n.get("_frame"),i=0,o=new N,r=new B(n,w=>o.show("kernel",w)),a=new q(w=>o.show("storage",w)),c=gt(a,r),l=(w,M)=>{typeof M=="boolean"&&a.write(`setting/${w}`,M?"on":"off"),r.send({do:"press",id:w,value:M})},p=new Q(e,r,w=>o.announce(w),Lt),d=new D(a,s.signal),f=ut(n,r,w=>o.show("passing",w)),u=new _(()=>e,Z),g=h("div","footer",{},f.element,d.reset),x=new F(l,u.button,g),k=h("div","bar",{role:"group","aria-label":"Controls"}),H=h("div","banner",{hidden:""}),Ct=[h("div","felt",{},d.element,p.element,H,o.element),x.element,k,u.element,o.voice],y=h("div","board",{role:"group",tabindex:"-1"},...Ct);t.append(h("style","",{},St),y);function Z(w){e.mode==="replay"?y.focus({preventScroll:!0}):p.piles.focus(w)}function Lt(w,M){m(H,M&&w.banner,()=>[w.banner]),y.dataset.revision=String(w.revision),y.dataset.state=r.waiting?"waiting":M?"rest":"moving",!(!M||w.tick===null||i||r.awaits("tick"))&&(i=setTimeout(()=>{i=0,r.send({do:"tick"})},w.tick))}function V(){let w=e,M=C(y);e=n.get("_frame"),r.receive(e),c(e,n.get("_record")),(e.shift!==w.shift||e.tick===null)&&(clearTimeout(i),i=0),y.dataset.mode=e.mode,y.ariaLabel=`Solitaire: ${e.title}`,p.show(e),x.show(e,r.awaits("press")),P(k,e.bar,l),d.show(e.counter??""),g.hidden=!e.files,f.open.hidden=e.files!=="open",M&&!C(y)&&Z(),M&&e.said!==w.said&&o.announce(e.say),e.shift!==w.shift&&t.getRootNode()instanceof ShadowRoot&&(n.set("_seen",e.shift),n.save_changes())}return wt(y,p,u,l),Tt(p,w=>{p.element.classList.add("sw-touched"),Z(w?.pile)}),y.onkeyup=()=>p.element.classList.remove("sw-touched"),mt(t,y,p.element,()=>p.resize(),s.signal),n.on("change:_frame",V),V(),()=>{n.off("change:_frame",V),s.abort(),clearTimeout(i);for(let w of[r,p,o])w.close();t.replaceChildren()}}var bs={render:se};export{bs as default};
