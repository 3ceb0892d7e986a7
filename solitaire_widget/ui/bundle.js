function h(r,t="",s={},...e){let i=document.createElement(r);t&&(i.className=`sw-${t}`);for(let[o,n]of Object.entries(s))i.setAttribute(o,n);return("tabindex"in s||["button","input","select"].includes(r))&&i.setAttribute("data-lm-suppress-shortcuts","true"),i.append(...e),i}function v(r,t,s){let e=h("button",r,{type:"button"},t);return e.onclick=s,e}function y(r,t,s){r.getAttribute(t)!==s&&r.setAttribute(t,s)}var ct=new WeakMap;function x(r,t,s){let e=JSON.stringify(t??"");ct.get(r)!==e&&(ct.set(r,e),r.hidden=!t,r.replaceChildren(...t?s(t):[]))}function I(r,t,s,e,i){let o=t.map(s),n=new Map;for(let a of[...r.children])o.includes(a.dataset.id??"")?n.set(a.dataset.id,a):a.remove();t.forEach((a,c)=>{let l=n.get(o[c])??e(a,c);y(l,"data-id",o[c]),r.children[c]!==l&&r.insertBefore(l,r.children[c]??null),i(l,a,c)}),r.hidden=!t.length}function E(r){return r.matches(":focus-within")}function D(r,t,s=4){let[e,i]=[r,t].map(o=>o.getBoundingClientRect());r.scrollTop+=Math.min(i.top-e.top-s,Math.max(0,i.bottom-e.bottom+s))}var lt=/(?<![\p{L}\d])(10|[2-9TJQKA])([CDHS♣♦♥♠])[\ufe0e\ufe0f]?(?:_[2-8])?(?![\p{L}\d])/gu,ht=/\*\*(\S(?:.*?\S)??)\*\*(?!\*)|\*([^\s*](?:[^*]*[^\s*])?)\*/gs,dt="\u2663\u2666\u2665\u2660",Wt=["clubs","diamonds","hearts","spades"],jt="ace two three four five six seven eight nine ten jack queen king".split(" "),pt=r=>`CDHS${dt}`.indexOf(r)%4;function A(r){return r.replace(ht,"$1$2").replace(lt,(t,s,e)=>`${jt["A23456789TJQK".indexOf(s.replace("10","T"))]} of ${Wt[pt(e)]}`).replaceAll("\u2192"," to ").replaceAll("\u2191"," up")}function ft(r,t,s,e){let i=[],o=0;for(let n of r.matchAll(t))i.push(...e(r.slice(o,n.index)),s(n)),o=n.index+n[0].length;return[...i,...e(r.slice(o))]}function Ft([r,t,s]){let e=pt(s),i=`${t==="T"?10:t}${dt[e]}\uFE0E`;return h("span",e===1||e===2?"red":"black",{role:"img","aria-label":A(r)},i)}function $(r){return ft(r,lt,Ft,t=>[t])}function ut(r){return ft(r,ht,([,s,e])=>h(s?"strong":"em","",{},...ut(s??e)),$)}function st(r){return r.split(/\n\s*\n/).map(t=>h("p","",{},...ut(t)))}var Gt={first:"M5 5h2.5v14H5zM19 5v14L8.5 12z",back:"M16 5v14L5.5 12z",next:"M8 5v14l10.5-7z",last:"M16.5 5H19v14h-2.5zM5 5v14l10.5-7z"};function qt(r){let[t,s]=["svg","path"].map(e=>document.createElementNS("http://www.w3.org/2000/svg",e));return t.setAttribute("viewBox","0 0 24 24"),t.setAttribute("aria-hidden","true"),s.setAttribute("d",Gt[r]),t.append(s),t}function it(r){return{...{arrowleft:"\u2190",arrowright:"\u2192",arrowup:"\u2191",arrowdown:"\u2193",z:"Ctrl+Z",y:"Ctrl+Y"}}[r]??r[0].toUpperCase()+r.slice(1)}function P(r,t,s){I(r,t,({id:i})=>i,i=>{if("items"in i){let n=h("select","button",{"aria-label":i.label});return n.onchange=()=>s(i.id,n.selectedIndex),n}let o=h("button","button",{type:"button"});return o.onclick=()=>o.ariaDisabled==="true"||s(i.id),o},(i,o)=>{if("items"in o){x(i,o.items,n=>n.map(a=>h("option","",{},a))),i.selectedIndex=o.index;return}x(i,o.label,n=>o.icon?[qt(o.icon)]:$(n)),y(i,"aria-disabled",String(!o.enabled)),y(i,"aria-label",A(o.label)),y(i,"title",o.key?`${o.label} (${it(o.key)})`:""),i.classList.toggle("sw-main",!!(o.main&&o.enabled))})}function wt(r,t,s){I(r,t,({id:i})=>i,({id:i,label:o})=>{let n=h("input","",{type:"checkbox",role:"switch"});return n.onchange=()=>s(i,n.checked),h("label","switch",{},n,o)},(i,{on:o})=>{i.firstChild.checked=o})}var _=class{element=h("div","counter");reset=v("link","",()=>this.#o());#t="";#e=!1;#i;constructor(t,s){this.#i=t,this.reset.onblur=()=>this.#r(!1),this.#r(!1);for(let e of["storage","solitaire-storage"])window.addEventListener(e,()=>this.#s(),{signal:s})}show(t){this.element.hidden=this.reset.hidden=!t,t!==this.#t&&(this.#t=t,this.#s())}#s(){if(!this.#t)return;let{played:t,won:s,helped:e}=this.#i.count(this.#t),i=t?` (${Math.round(100*s/t)}%)`:"";this.element.textContent=`Won ${s} of ${t}${i}${e?`, ${e} with the solver's help`:""}`}#o(){this.#e&&this.#i.forget(this.#t),this.#r(!this.#e)}#r(t){this.#e=t,this.reset.textContent=t?"Really reset?":"Reset counter"}};var Ut=6e6;async function Jt(r){try{return await navigator.clipboard.writeText(r),"Copied the game as text."}catch{return"This page may not use the clipboard. Use Download instead."}}function Kt(r,t){let s=t.toLowerCase().match(/[\p{L}\d]+/gu)?.slice(0,8).join("-")??"game",e=URL.createObjectURL(new Blob([r],{type:"text/plain;charset=utf-8"}));h("a","",{href:e,download:`${s}.sol`}).click(),URL.revokeObjectURL(e)}function gt(r,t,s){let e=h("input","",{type:"file",hidden:""});e.onchange=()=>{let n=e.files?.[0];if(e.value="",!n)return;if(n.size>Ut)return s(`${n.name} is too big to open here: the most is 6 MB.`);let a=new FileReader;a.onload=()=>t.send({do:"open",value:String(a.result).split("base64,")[1]??""}),a.onerror=()=>s(`${n.name} could not be read: ${a.error?.message}`),a.readAsDataURL(n)};let i=v("link","Open",()=>e.click());return{element:h("span","files",{role:"group","aria-label":"Game record"},v("link","Copy",()=>Jt(r.get("_record")).then(s)),v("link","Download",()=>Kt(r.get("_record"),JSON.parse(r.get("_frame")).title)),i,e),open:i}}var Yt={pageup:"arrowleft",pagedown:"arrowright"};function ot({bar:r,tools:t,offers:s}){return[...r,...t,...s].filter(e=>"key"in e)}function mt(r,t,s,e){let i=n=>{let a=ot(t.hand.frame).find(c=>c.key===n);return a&&e(a.id),!!a},o=({key:n,ctrlKey:a,metaKey:c,altKey:l,shiftKey:f,repeat:d,target:p})=>{let u=n.toLowerCase();return l?!1:a||c?["z","y"].includes(u)&&i(f?"y":u):u==="?"||u==="escape"&&!s.element.hidden?(s.toggle(),!0):p instanceof Element&&p.matches("select, [type=range], .sw-help")&&u.length>1?!1:d&&u==="n"?!0:t.piles.key(u)||i(Yt[u]??u)};r.onkeydown=n=>{n.key!=="Tab"&&(n.stopPropagation(),t.element.classList.remove("sw-touched"),o(n)&&n.preventDefault())}}var Qt="Drag a card, or tap it and then tap where it goes. Double-tap a card to send it to its foundation.",Xt=[["Tab","Go to the table, the panel and the bar"],["\u2190 \u2192 \u2191 \u2193","On the table: choose a pile, or a card in it"],["Enter, Space","Pick up, or put down"],["1 to 7","Pick up from that column, or put down on it"],["W","The same for the waste"],["D","Draw, or redeal"],["F","Send to the foundation"],["Esc","Put the card back"]],N=class{element=h("div","help",{role:"dialog","aria-label":"How to play",tabindex:"0",hidden:""});button=v("round","?",()=>this.toggle());#t;#e;constructor(t,s){this.#t=t,this.#e=s,this.button.ariaLabel=this.button.title="Controls and keys"}toggle(){let{element:t}=this;if(t.hidden=!t.hidden,t.hidden)return this.#e();let s=this.#t(),e=[...Xt,...ot(s).map(({key:n="",label:a})=>[it(n),a])];s.mode==="replay"&&e.push(["PgUp, PgDn","Back and next, from the table too"]);let i=e.map(([n,a])=>h("div","",{},h("dt","",{},n),h("dd","",{},a))),o=v("button","Close",()=>this.toggle());t.replaceChildren(h("p","",{},Qt),h("dl","",{},...i),o),t.focus({preventScroll:!0})}};var Zt="Waiting for Python. If a cell is running, the board carries on when it ends. If the kernel was restarted, run this cell again.",Vt="This board has lost its Python kernel. Run this cell again to carry on.",B=class{#t=Math.random().toString(36).slice(2,12);#e=0;#i=0;#s=[];#o=0;#r=!1;#n;#a;#l;constructor(t,s,e){this.#l=e,this.#n=t,this.#a=s}get waiting(){return this.#s.length>0}awaits(t){return this.#s.some(s=>s.do===t)}send(t){if(this.#r&&this.#s.some(e=>!["hello","kept"].includes(e.do))){for(let e of this.#s)this.#h(e);return!1}let s={...t,client:this.#t,n:++this.#e,shift:this.#i};return this.#h(s)?(this.#s.push(s),this.#c(),this.#l(),!0):!1}receive(t){this.#i=t.shift;let s=t.answered[this.#t]??0;this.waiting&&this.#s[0].n>s||(this.#s=this.#s.filter(e=>e.n>s),this.close(),this.#r=!1,this.#a(""),this.#c())}close(){clearTimeout(this.#o),this.#o=0}#h(t){try{return this.#n.send(t),!0}catch{return this.close(),this.#a(Vt),!1}}#c(){!this.waiting||this.#o||(this.#o=setTimeout(()=>{this.#r=!0,this.#a(Zt)},1500))}};function xt(r,t){let s="",e;return(i,o)=>{if(e??=o,i.save?.write&&o!==e&&r.write(i.save.key,o)&&(e=o),s!==JSON.stringify(i.wanted)&&(s=JSON.stringify(i.wanted),t.send({do:"hello",value:r.read(i.wanted)})),i.marks.length&&!t.awaits("kept")){let n=r.keep(i.marks);n.length&&t.send({do:"kept",value:n})}}}var te=4e3,W=class{element=h("div","notices",{role:"alert"});voice=h("div","unseen",{role:"log","aria-live":"polite"});#t={kernel:h("p"),storage:h("p"),passing:h("p")};#e=0;constructor(){for(let t of Object.values(this.#t))t.hidden=!0,this.element.append(t)}show(t,s){x(this.#t[t],s,()=>[s]),!(t!=="passing"||!s)&&(this.close(),this.#e=setTimeout(()=>this.show(t,""),te))}announce(t){this.voice.append(h("p","",{},A(t))),this.voice.children.length>3&&this.voice.firstChild?.remove()}close(){clearTimeout(this.#e)}};function ee(r){let t=document.body.dataset.jpThemeLight;if(t)return t==="false";let[s,e,i]=(getComputedStyle(r).color.match(/[\d.]+/g)??[]).map(Number);return s+e+i>384}function bt(r,t,s,e,i){let o=()=>t.classList.toggle("sw-dark",ee(r)),n=0,a=()=>{if(!t.offsetWidth||t.offsetWidth===n)return;n=t.offsetWidth;let p=Math.max(400,Math.min(720,window.innerHeight-180)),u=Math.round(Math.min(n*.98,Math.max(340,p-230))),w=n<340?400:n<440?330:260,m=n<580;t.classList.toggle("sw-narrow",m),t.style.setProperty("--sw-felt",`${u}px`),t.style.height=`${m?u+w:Math.min(p,Math.max(570,Math.round((n-270)*.9)+110))}px`},c=0,l=new ResizeObserver(()=>{cancelAnimationFrame(c),c=requestAnimationFrame(()=>{o(),a(),s.clientWidth&&e()})}),f=()=>{let p=()=>{e(),f()};matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",p,{once:!0,signal:i})},d=new MutationObserver(o);for(let p of[document.body,document.documentElement])d.observe(p,{attributes:!0});l.observe(s),f(),i.addEventListener("abort",()=>{cancelAnimationFrame(c),l.disconnect(),d.disconnect()})}function vt(r,t,s){let e=(i,o)=>v("step","",()=>s("steps",o));I(r,t?.items??[],(i,o)=>`step${o}`,e,(i,o,n)=>{i.textContent=o?"\u2713":String(n+1),i.ariaLabel=`Step ${n+1}${o?", done":""}`,i.ariaCurrent=n===t?.index?"step":null,i.classList.toggle("sw-done",o)})}function yt(r,t,s){let e=E(r),i,o=([n])=>v("move","",()=>s("moves",n));I(r,t?.items??[],([n])=>`move${n}`,o,(n,[a,c,l,f])=>{let d=f>>1,p=h("small","",{},c>0?`${f&1?"or ":""}${c}. `:"");x(n,[c,l,f],()=>[p,...$(l)]),n.ariaLabel=`${d?"Variation, ":""}${c>0?`move ${c}, `:""}${A(l)}`,n.dataset.level=String(Math.min(d,2)),n.ariaCurrent=a===t?.index?"true":null,n.tabIndex=a===t?.index?0:-1,a===t?.index&&(i=n)}),i&&(e&&i.focus({preventScroll:!0}),D(r,i,r.clientHeight/4))}var j=class{#t=h("input","",{type:"range",min:"0","aria-label":"Move"});#e=h("div","strip",{role:"img"});#i=h("div","legend",{"aria-hidden":"true"});element=h("div","timeline",{},this.#i,this.#e,this.#t);constructor(t){this.#t.oninput=()=>t("slider",this.#t.valueAsNumber)}show({pickers:{slider:t},strip:s},e){this.element.hidden=!t,t&&(this.#t.max=String(t.count-1),e||(this.#t.value=String(t.index)),this.#e.ariaLabel=this.#e.title=s?.words??"",x(this.#e,s?.cells,i=>(i.match(/(.)\1*/g)??[]).map(o=>h("span",o[0],{style:`flex:${o.length}`}))),x(this.#i,!!s,()=>["winnable","lost","unknown"].flatMap(i=>[h("span",i[0]),i])))}};function se({title:r,head:t,rows:s,summary:e}){let i=t.map((o,n)=>{let a=s.map(c=>n?h("td","",{},c[n]):h("th","",{scope:"col"},c[0].replace("+",`
`)));return h("tr","",{},h("th","",{scope:"row"},o),...a)});return[h("table","",{"aria-label":r},...i),h("p","",{},e)]}var F=class{#t=h("div","title");#e=h("div","subtitle");#i=h("div","steps",{role:"group","aria-label":"Steps"});#s=h("div","text");#o=h("div","note");#r=h("progress","",{"aria-label":"Progress"});#n=h("div","offers");#a=h("div","tally");#l=h("div","log");#h=h("div","unseen");#c=h("div","words",{tabindex:"0",role:"group","aria-label":"Messages"});#d=h("div","moves",{role:"group","aria-label":"Moves"});#f=h("div","tools");#u=h("div","switches");#p;#w;constructor(t,s,e){this.#w=t,this.#p=new j(t),this.#c.append(this.#s,this.#o,this.#r,this.#n,this.#a,this.#l,this.#h);let i=h("div","heading",{},h("div","",{},this.#t,this.#e),s),o=h("div","settings",{},this.#f,this.#u,e),n=[i,this.#i,this.#c,this.#d,this.#p.element,o];this.element=h("div","panel",{},...n)}show(t,s){let e=this.#w,[i,o]=[this.#s.firstChild,this.#o.firstChild];x(this.#t,t.title,n=>[n]),x(this.#e,t.subtitle,$),x(this.#s,t.text,st),x(this.#o,t.note,st),x(this.#a,t.tally,se),x(this.#l,t.mode==="play"&&t.log,n=>$(String(n))),x(this.#h,t.pointed,$),this.#o.dataset.tone=t.tone,this.#r.hidden=t.progress===null,t.progress?this.#r.value=t.progress:this.#r.removeAttribute("value"),P(this.#n,t.offers,e),P(this.#f,t.tools,e),s||wt(this.#u,t.switches,e),vt(this.#i,t.pickers.steps,e),yt(this.#d,t.pickers.moves,e),this.#p.show(t,s);for(let n of[this.#c,this.element])i!==this.#s.firstChild&&(n.scrollTop=0),t.note&&o!==this.#o.firstChild&&D(n,this.#o)}};function kt(r,t,s){let e=SOLITAIRE_ART.palettes[s];for(let i of SOLITAIRE_ART.parts[t==="suit"?`suit-${s}`:t]){if(typeof i[1]=="number"){let[c,l,f,d]=i;r.save(),r.transform(d,0,0,d,l,f),kt(r,c,s),r.restore();continue}let o=new Path2D(i[0]),[n,a]=[i[1],String(i[2])].map(c=>e[c]??c);n&&(r.fillStyle=n,r.fill(o)),a&&(r.strokeStyle=a,r.lineWidth=i[3],r.stroke(o))}}function nt(r){return r.getContext("2d")}var z=class{#t=new Map;constructor(t){this.scale=t,this.margin=Math.ceil(6*t)}card(t){return this.#e(t?`face-${t[0]}`:"back",t.slice(1,2),!0)}place(t){return this.#e(`place-${t}`,"",!1)}caption(t,s){return this.#i(`${s} ${t}`,124,30,e=>{let i=`600 ${s}px system-ui, sans-serif`;Object.assign(e,{font:i,fillStyle:"#fff",textAlign:"center",textBaseline:"middle"}),e.fillText(t,100/2+12,15,124)})}#e(t,s,e){return this.#i(t+s,100,138,i=>{i.lineCap=i.lineJoin="round",e&&(i.shadowColor="#00000066",i.shadowBlur=3.5*this.scale,i.shadowOffsetY=.5*this.scale,i.roundRect(1,1,98,136,8),i.fill(),i.shadowColor="transparent"),kt(i,t,s)})}#i(t,s,e,i){let o=this.#t.get(t);if(o)return o;let{scale:n,margin:a}=this;o=document.createElement("canvas"),o.width=Math.ceil(s*n)+2*a,o.height=Math.ceil(e*n)+2*a;let c=nt(o);return c.setTransform(n,0,0,n,a,a),i(c),this.#t.set(t,o),o}};var ie=1.5,R=7,q=r=>!!(r&&r[4]&1),Tt=r=>!!(r[4]&2),C=r=>({pile:r,index:r.cards.length-1}),k=({pile:r,index:t})=>r.cards[t]?.[1]??"";function rt(r,t,s){let[e,i]=r.size,o=Math.max(Math.min(t/e,s/i),.05),n=Math.min(...r.piles.filter(p=>p.fanned).map(p=>p.y),i),a=Math.max(1,Math.min(ie,(s/o-n-138)/(i-n-138))),c=p=>p>n?n+(p-n)*a:p,l=([p,u,w,m,T])=>[p,u,w,c(m),T],f=([p,u,w,m])=>[p,c(u),w,m-u<138?c(m):c(m-138)+138];return{frame:{...r,piles:r.piles.map(p=>({...p,cards:p.cards.map(l)})),steps:r.steps.map(p=>p.map(l)),arrows:r.arrows.map(([p,u])=>[f(p),f(u)]),rings:r.rings.map(f)},scale:o,left:Math.max(0,(t-e*o)/2)}}function O({pile:r,index:t}){let[,,s,e]=r.cards[t]??[0,"",r.x,r.y],[,,i,o]=r.cards.at(-1)??[0,"",r.x,r.y];return[s,e,i+100,o+138]}function Mt(r){let[t,s,e,i]=O({pile:r,index:-1});return[t-R,s-2*R,e+R,r.fanned?1/0:i+2*R]}function U(r,t,s){let e=r.piles.find(a=>{let[c,l,f,d]=Mt(a);return t>=c&&t<f&&s>=l&&s<d});if(!e)return;let[i,o]=[Math.max(t,e.x),Math.max(s,e.y)],n=e.cards.findLastIndex(a=>i>=a[2]&&o>=a[3]);return{pile:e,index:n,below:s>O({pile:e,index:n})[3]+4*R}}function St(r,t,s,e){let i,o=0;for(let n of r.piles){let[a,c,l,f]=Mt(n),d=Math.max(0,Math.min(l,s+100)-Math.max(a,s)),p=Math.max(0,Math.min(f,e+138)-Math.max(c,e)),u=d*p*(r.targets[t]?.includes(n.id)?3:1);u>o&&([i,o]=[n,u])}return i}var oe=400;function Ot(r,t){let{element:s,hand:e,motion:i}=r,o,n={code:"",time:0},a=()=>{o=void 0,r.dragging&&(r.dragging=!1,r.settle())},c=(l,f)=>{let d=l&&!l.pile.button&&e.mayPick(l)?k(l):"",p=d&&d===n.code&&f-n.time<oe;n={code:p||l&&e.targets.includes(l.pile.id)?"":d,time:f},!l||l.below&&!e.targets.includes(l.pile.id)?e.putBack():p?e.drop(l,null):e.tap(l)};s.onpointerdown=l=>{if(l.button||!l.isPrimary)return;l.preventDefault(),s.setPointerCapture(l.pointerId),r.hurry();let[f,d]=r.unitsOf(l);o={id:l.pointerId,x:f,y:d,spot:U(e.frame,f,d)},t(o.spot)},s.onpointermove=l=>{let[f,d]=r.unitsOf(l);if(o?.id!==l.pointerId){let w=U(e.frame,f,d),m=w&&!w.below&&(w.pile.button||e.frame.pointing);s.style.cursor=m?"pointer":w&&!w.below&&e.mayPick(w)?"grab":"";return}let[p,u]=[f-o.x,d-o.y];if(!r.dragging){if(!(Math.hypot(p,u)*r.scale>(l.pointerType==="mouse"?5:9))||!o.spot||o.spot.below||!e.mayPick(o.spot))return;r.dragging=!0,e.pick(o.spot),e.follow(e.frame)}if(!e.picked)return a();i.hold(e.picked.pile.cards.slice(e.picked.index),p,u),r.repaint()},s.onpointerup=l=>{if(o?.id!==l.pointerId)return;let{picked:f}=e;if(!r.dragging)c(U(e.frame,o.x,o.y),l.timeStamp);else if(f){let[d,p]=r.unitsOf(l),[,u,w,m]=f.pile.cards[f.index],T=St(e.frame,u,w+d-o.x,m+p-o.y);T&&T.id!==f.pile.id?e.drop(f,T.id):e.pick()}a()},s.onpointercancel=()=>{r.dragging&&e.pick(),a()}}var ne="solitaire-widget/",re="This browser's storage is full, so games and progress are not being saved. You can play on.",ae="This browser blocks storage, so games and progress are not being saved. You can play on.",L=r=>ne+r.replace("{page}",()=>location.pathname),J=class{#t;constructor(t){this.#t=t}read(t){let s={};return this.#s(()=>{let e=Object.keys(localStorage);for(let i of t){let o=L(i);for(let n of e)n.startsWith(o)&&(s[i+n.slice(o.length)]=localStorage[n])}}),s}write(t,s){let e=this.#s(()=>localStorage.setItem(L(t),s));return e&&this.#t(""),e}forget(t){for(let s of Object.keys(this.read([t])))localStorage.removeItem(L(s));this.#i()}keep(t){let s=t.filter(i=>{let o=i.replace("/helped/","/won/");return o!==i&&o in this.read([o])}),e=t.filter(i=>i.startsWith("aside/")?this.#e(i.slice(6)):(s.includes(i)||this.write(i,"1"),!0));return this.#i(),e}count(t){let s=Object.keys(this.read([t])).map(i=>i.slice(t.length).split("/")),e=i=>s.filter(([o])=>o===i).length;return{played:new Set(s.map(([,i])=>i)).size,won:e("won"),helped:e("helped")}}#e(t){return this.#s(()=>{let s=localStorage.getItem(L(t));s!==null&&(localStorage.setItem(L(`aside/${t}${new Date().toISOString()}`),s),localStorage.removeItem(L(t)))})}#i(){window.dispatchEvent(new Event("solitaire-storage"))}#s(t){try{return t(),!0}catch(s){return this.#t(s instanceof DOMException&&s.name==="QuotaExceededError"?re:ae),!1}}};var At=`.sw-board {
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
  container-type: inline-size;
  position: relative;
  display: grid;
  grid-template: "felt panel" minmax(0, 1fr) "bar bar" auto / minmax(0, 1fr) clamp(225px, 30%, 330px);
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
`;var $t=`/* Buttons. */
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
  min-width: 64px;
  padding: 3px clamp(6px, 1.2cqw, 12px);
}
.sw-board .sw-offers .sw-button {
  min-height: 30px;
  font-size: 13px;
}
.sw-board :is(.sw-round, .sw-step) {
  flex: none;
  width: 24px;
  min-height: 24px;
  padding: 0;
  border-radius: 50%;
  font-size: 13px;
}
.sw-steps {
  gap: 3px;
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
`;var It=`.sw-help {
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
  column-gap: 32px;
}
.sw-help dl div {
  display: flex;
  padding: 3px 0;
  break-inside: avoid;
}
.sw-help dt {
  flex: 0 0 116px;
  font-weight: 700;
}
`;var Ct=`/* A replay's moves. */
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
.sw-board .sw-move:hover {
  background: var(--sw-raised);
}
.sw-board .sw-move[aria-current] {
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
`;var Et=`/* Narrow: the panel is below the table, and short. */
.sw-narrow .sw-panel {
  gap: 5px;
  padding: 7px 10px 4px;
  overflow-y: auto;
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
.sw-narrow .sw-panel .sw-words {
  gap: 6px;
  flex: 1 0 auto;
  min-height: 90px;
  font-size: 13.5px;
}
.sw-narrow .sw-steps {
  flex: none;
}
.sw-narrow .sw-subtitle {
  font-size: 12px;
}
.sw-narrow .sw-note {
  padding: 5px 8px;
}
.sw-narrow .sw-settings {
  flex-flow: row wrap;
  gap: 0 10px;
  align-items: center;
  justify-content: space-between;
}
.sw-narrow .sw-heading {
  align-items: center;
}
.sw-narrow .sw-counter {
  inset: auto 8px 3px auto;
  font-size: 11px;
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
  min-width: 34px;
  min-height: 38px;
  padding: 0 4px;
  font-size: 12.5px;
}
`;var Lt=`/* The panel. */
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
  flex-grow: 1.5;
}
[data-mode="lesson"]:not(.sw-narrow) .sw-text {
  font-size: 15px;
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
.sw-board .sw-tools > .sw-button {
  flex: auto;
  padding: 0 6px;
  font-size: 13px;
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
`;var Pt=`/* The table. */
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
.sw-board .sw-table .sw-piles .sw-pile {
  outline: none;
  box-shadow: none;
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
  box-shadow: 0 0 0 3px #10204a;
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
`;var zt=[At,Pt,Lt,$t,Ct,It,Et].join("");function Rt(r){let[t,s]=r.size,e=r.piles.flatMap(n=>n.cards.map(([,a])=>a)),i=e.map((n,a)=>({code:e[a*15%e.length],sideways:(Math.random()-.5)*t*1.5,peak:(.65+Math.random()*.4)*s,spin:(Math.random()-.5)*12})),o=performance.now();return(n,a)=>(i.forEach(({code:c,sideways:l,peak:f,spin:d},p)=>{let u=(a-o-p*32)/1900;u<=0||u>=1||(n.pen.globalAlpha=Math.min(1,10*u,10*(1-u)),n.tumbling(c,t/2+l*u,s+60-f*4*u*(1-u),d*u,.75))}),n.pen.globalAlpha=1,a<o+i.length*32+1900)}var K=class{picked;#t;#e;#i;constructor(t,s,e,i){this.frame=t,this.#t=s,this.#e=e,this.#i=i}get targets(){return this.picked?this.targetsOf(this.picked):[]}targetsOf(t){return this.frame.targets[k(t)]??[]}follow(t){let{picked:s}=this,e=t.piles.find(({id:o})=>o===s?.pile.id),i=s&&e&&t.deal===this.frame.deal&&{pile:e,index:s.index};this.frame=t,this.picked=i&&k(i)===k(s)&&this.mayPick(i)?i:void 0}mayPick({pile:t,index:s}){return!this.frame.pointing&&q(t.cards[s])}pick(t){t!==this.picked&&(this.picked=t,this.#i())}tap(t){let{pile:s,index:e}=t,{picked:i}=this,o=e===C(s).index,n=k(t)&&!o&&!this.mayPick(t);i&&i.pile.id!==s.id&&!n&&!(s.button&&o)?this.drop(i,s.id):s.button||!this.mayPick(t)?(this.pick(),this.#t({do:"tap",pile:s.id,card:k(t)})):i?.index===e?this.putBack():(this.pick(t),this.#s(t))}drop(t,s){return this.pick(),this.#t({do:"drop",pile:s,card:k(t)})}putBack(){this.picked&&this.#e("Put back."),this.pick()}#s(t){let s=t.pile.cards.length-t.index-1,i=this.frame.piles.filter(({id:o})=>this.targets.includes(o)).map(({words:o})=>o.split(":")[0].toLowerCase()).join(" or ");this.#e(`Picked up ${k(t)}${s?` and ${s} more`:""}.${i&&` It can go to ${i}.`}`)}};var Ht=r=>Math.max(0,Math.min(1,r)),Y=class{cards=new Map;#t=[];#e=[];#i;#s=new Set;get busy(){return!!(this.#i||this.#e.length)}head(t,s){let e=JSON.stringify(this.#t);if(this.#t=t.piles.flatMap(n=>n.cards.map(([a,c,l,f],d)=>[a,c,l,f,d])),!s.length&&e===JSON.stringify(this.#t))return;let i=s.length+this.#e.length+1,o=i<=6?220:Math.max(60,1320/i);for(let n of this.#e)n.time=Math.min(n.time,o);this.#e.push(...[...s,this.#t].map(n=>({points:n,time:o,stagger:0})))}deal(t){let{x:s,y:e}=t.piles[0];this.snap();for(let i of this.cards.values())Object.assign(i,{code:"",x:s,y:e});this.#e=[...t.steps,this.#t].map((i,o)=>({points:[...i].sort((n,a)=>n[4]-a[4]||n[2]-a[2]),time:220,stagger:o?0:14}))}snap(){this.#e=[],this.#i=void 0;for(let t of this.#t)this.#s.has(t[0])||this.#n(t)}hold(t,s,e){t.forEach(([i,o,n,a],c)=>{this.#s.add(i),this.cards.set(i,{code:o,x:n+s,y:a+e,z:2*1e3+c,width:1,moving:!0})})}release(){this.#s.size&&(this.#s.clear(),this.#e.push({points:this.#t,time:220,stagger:0}))}advance(t){for(;this.busy;){this.#i??=this.#o(t-12);let{start:s,leg:e,flights:i}=this.#i;if(i.forEach(([o,n],a)=>{this.#r(o,n,Ht((t-s-a*e.stagger)/e.time))}),i.length&&t<s+e.time+i.length*e.stagger)return;this.#i=void 0}}#o(t){let s=this.#e.shift(),e=[];for(let i of s.points){let[o,n,a,c]=i,l=this.cards.get(o);this.#s.has(o)||(l&&(l.code!==n||l.x!==a||l.y!==c)?e.push([l,i]):this.#n(i))}return{start:t,leg:s,flights:e}}#r(t,s,e){let[i,o,n,a,c]=s;if(e===0||this.#s.has(i))return;if(e===1)return this.#n(s);let l=1-(1-e)**3,f=t.z>=1e3||Math.hypot(n-t.x,a-t.y)>100,d=t.code===o?1:f?e:Ht((e-.25)/.75);this.cards.set(i,{code:d<.5?t.code:o,x:t.x+(n-t.x)*l,y:t.y+(a-t.y)*l,z:f?1e3+c:c,width:Math.abs(Math.cos(Math.PI*d)),moving:!0})}#n([t,s,e,i,o]){this.cards.set(t,{code:s,x:e,y:i,z:o,width:1,moving:!1})}};var Dt="#ffc933",ge="#7df0ff",me="#ff7a66",Q=class{#t;#e=new z(1);#i=0;#s=15;constructor(t){this.#t=t,this.pen=nt(t)}resize(t,s,{scale:e,left:i}){let o=window.devicePixelRatio,[n,a]=[Math.round(t*o),Math.round(s*o)];(this.#t.width!==n||this.#t.height!==a)&&(Object.assign(this.#t,{width:n,height:a}),Object.assign(this.#t.style,{width:`${n/o}px`,height:`${a/o}px`})),this.#e.scale!==e*o&&(this.#e=new z(e*o)),this.#i=i*o,this.#s=Math.max(16,Math.min(26,10/e))}paint(t,s,{atRest:e,picked:i,targets:o}){let{pen:n}=this;n.resetTransform(),n.clearRect(0,0,this.#t.width,this.#t.height);for(let{symbol:d,caption:p,x:u,y:w}of t.piles)this.#r(this.#e.place(d),u,w,1),p&&this.#r(this.#e.caption(p,this.#s),u-12,w+138,1);let a=new Set(t.piles.flatMap(d=>d.cards.filter(Tt).map(([p])=>p))),c=[...s].sort(([,d],[,p])=>d.z-p.z),l=new Map(c.filter(([,d])=>!d.moving).map(([d,{x:p,y:u}])=>[`${p},${u}`,d])),f=d=>{for(let[p,{code:u,x:w,y:m,z:T,width:H,moving:V}]of c)T>=1e3!==d||!V&&l.get(`${w},${m}`)!==p||(this.#r(this.#e.card(u),w,m,H),a.has(p)&&!V&&this.#n([w+2,m+2,w+100-2,m+138-2],"#24478f",0,.25))};if(f(!1),e)for(let d of t.rings)this.#n(d,t.tone==="bad"?me:Dt,5,.16);for(let d of t.piles)o.includes(d.id)&&this.#n(O(C(d)),ge,6,.2);if(i&&this.#n(i,"#2f7bff",6,.16),e)for(let[d,p]of t.arrows)this.#a(d,p);f(!0)}tumbling(t,s,e,i,o){let n=this.#e.card(t);this.#o(),this.pen.translate(s,e),this.pen.rotate(i),this.pen.scale(o/this.#e.scale,o/this.#e.scale),this.pen.drawImage(n,-n.width/2,-n.height/2)}#o(){let{scale:t}=this.#e;this.pen.setTransform(t,0,0,t,this.#i,0),this.pen.beginPath()}#r(t,s,e,i){let{scale:o,margin:n}=this.#e,a=Math.round(this.#i+s*o)-n+t.width*(1-i)/2;this.pen.resetTransform(),this.pen.drawImage(t,a,Math.round(e*o)-n,t.width*i,t.height)}#n([t,s,e,i],o,n,a){let{pen:c}=this;this.#o(),c.roundRect(t-2,s-2,e-t+4,i-s+4,9),Object.assign(c,{fillStyle:o,strokeStyle:o,lineWidth:n,globalAlpha:a}),c.fill(),c.globalAlpha=1,n&&c.stroke()}#a(t,s){let{pen:e}=this,[i,o]=[(t[0]+t[2])/2,(t[1]+t[3])/2],[n,a]=[(s[0]+s[2])/2-i,(s[1]+s[3])/2-o],c=Math.max(Math.hypot(n,a)-10,30);this.#o(),e.translate(i,o),e.rotate(Math.atan2(a,n));let l=new Path2D(`M0 4L${c-28} 7l-3 12L${c} 0l-31-19 3 12L0-4Z`);Object.assign(e,{fillStyle:Dt,strokeStyle:"#5c4200",lineWidth:2,lineJoin:"round",globalAlpha:.92}),e.fill(l),e.stroke(l),e.globalAlpha=1}};function at(r,[t,s,e,i],[o,n],a){let c=[t-o,s-n,e-t,i-s].map(l=>l*a);y(r,"style",`left:${c[0]}px;top:${c[1]}px;width:${c[2]}px;height:${c[3]}px`)}var X=class{element=h("div","piles",{role:"toolbar","aria-label":"Card table. Press question mark for the keys."});#t="";#e=0;#i={scale:1,left:0};#s;#o;constructor(t,s){this.#s=t,this.#o=s}get cursor(){let{piles:t}=this.#s.frame,{pile:s,index:e}=C(t.find(({id:i})=>i===this.#t)??t[0]);return{pile:s,index:s.cards[e-this.#e]?e-this.#e:e}}show(t,s){this.#i=t,s&&(this.#e=0);let{cursor:e}=this,{scale:i,left:o}=t,n=({id:a})=>{let c=h("button","pile",{type:"button"},h("span","grip"),h("span","cursor"));return c.onfocus=()=>this.#t===a||this.#n(a,0),c.onclick=l=>l.detail||l.pointerType||this.#a(a),c};I(this.element,this.#s.frame.piles,({id:a})=>a,n,(a,c)=>{let l=O({pile:c,index:-1}),f=c.cards.findIndex(q);at(a,l,[-o/i,0],i),at(a.children[0],f<0?[0,0,0,0]:O({pile:c,index:f}),l,i),at(a.children[1],O(c===e.pile?e:C(c)),l,i),y(a,"aria-label",A(c.words)),y(a,"tabindex",c===e.pile?"0":"-1")})}focus(t=this.cursor.pile){this.#n(t.id,0),this.element.children[this.#s.frame.piles.indexOf(t)].focus({preventScroll:!0})}key(t){let s=this.#s,{piles:e}=s.frame,i=e.find(({id:o})=>o===({d:"stock",w:"waste"}[t]??t));if(i)this.focus(i),this.#a(i.id);else if(t==="f"){let o=s.picked??this.cursor;k(o)&&!s.frame.pointing&&s.drop(o,null)}else if(t==="escape")s.putBack();else return E(this.element)&&this.#r(t);return!0}#r(t){let{piles:s}=this.#s.frame,{pile:e,index:i}=this.cursor,o=s.indexOf(e),n={arrowleft:o-1,arrowright:(o+1)%s.length,home:0,end:-1}[t],a={arrowup:1,arrowdown:-1}[t];if(n!==void 0&&this.focus(s.at(n)),!a)return n!==void 0;let c=e.cards[i-a];if(c?.[1]&&(c[2]!==e.cards[i][2]||c[3]!==e.cards[i][3]))this.#n(e.id,this.#e+a),this.#o(c[1]);else{let f=s.filter(({y:d})=>(e.y-d)*a>0);this.focus(f.sort((d,p)=>Math.abs(d.x-e.x)-Math.abs(p.x-e.x))[0])}return!0}#n(t,s){[this.#t,this.#e]=[t,s],this.show(this.#i,!1)}#a(t){this.#t!==t&&this.#n(t,0);let s=this.#s,{picked:e}=s;if(e&&e.index===C(e.pile).index){let{pile:i}=e,o=i.cards.findLastIndex((n,a)=>s.targetsOf({pile:i,index:a}).includes(t));o>=0&&s.pick({pile:i,index:o})}s.tap(this.cursor)}};var _t=matchMedia("(prefers-reduced-motion: reduce)"),Z=class{element=h("div","table");motion=new Y;dragging=!1;#t=h("canvas","",{"aria-hidden":"true"});#e=new Q(this.#t);#i=[0,0];#s;#o=0;#r=!1;#n;#a;#l;#h;constructor(t,s,e,i){this.#a=t,this.#l=s,this.#h=i,this.#s=rt(t,0,0),this.hand=new K(t,o=>s.send(o),e,()=>this.repaint()),this.piles=new X(this.hand,e),this.element.append(this.#t,this.piles.element)}get scale(){return this.#s.scale}unitsOf({clientX:t,clientY:s}){let{left:e,top:i}=this.element.getBoundingClientRect();return[(t-e-this.#s.left)/this.scale,(s-i)/this.scale]}show(t){let s=this.#a,e=t.shift!==s.shift,i=t.deal!==s.deal,o=this.#c(t,e);this.motion.head(o,t.shift===s.shift+1?o.steps:[]),i&&this.motion.release(),i&&t.mode==="play"?this.motion.deal(o):i&&this.motion.snap(),e&&(this.#n=void 0,this.#r=!!t.banner&&!i&&t.mode!=="replay"),this.settle()}resize(){let t=!this.#i[0];this.#i=[this.element.clientWidth,this.element.clientHeight];let s=this.#c(this.#a,!1);this.motion.head(s,[]),this.motion.snap(),t&&s.mode==="play"&&s.shift===1&&this.motion.deal(s),this.repaint()}settle(){!this.dragging&&!this.#l.awaits("drop")&&this.motion.release(),this.repaint()}hurry(){this.#n=void 0,this.motion.snap(),this.repaint()}repaint(){this.#o||=requestAnimationFrame(t=>this.#d(t))}close(){cancelAnimationFrame(this.#o)}#c(t,s){let[e,i]=this.#i;return this.#a=t,this.#s=rt(t,e,i),this.#e.resize(e,i,this.#s),this.hand.follow(this.#s.frame),this.piles.show(this.#s,s),this.#s.frame}#d(t){let{motion:s,hand:e}=this,{frame:i}=this.#s;this.#o=0,_t.matches&&s.snap(),s.advance(t);let o=!s.busy,n=e.picked&&!this.dragging?O(e.picked):void 0;this.#e.paint(i,s.cards,{atRest:o,picked:n,targets:e.targets}),o&&this.#r&&(this.#r=!1,this.#n=_t.matches?void 0:Rt(i)),this.#n?.(this.#e,t)===!1&&(this.#n=void 0),(!o||this.#n)&&this.repaint(),this.#h(i,o)}};function xe({model:r,el:t}){let s=new AbortController,e=JSON.parse(r.get("_frame")),i=0,o=new W,n=new B(r,g=>o.show("kernel",g),()=>b.setAttribute("data-state","waiting")),a=new J(g=>o.show("storage",g)),c=xt(a,n),l=(g,M)=>{typeof M=="boolean"&&a.write(`setting/${g}`,M?"on":"off"),n.send({do:"press",id:g,value:M})},f=new Z(e,n,g=>o.announce(g),Bt),d=new _(a,s.signal),p=gt(r,n,g=>o.show("passing",g)),u=new N(()=>e,tt),w=h("div","footer",{},p.element,d.reset),m=new F(l,u.button,w),T=h("div","bar",{role:"group","aria-label":"Controls"}),H=h("div","banner",{hidden:""}),Nt=[h("div","felt",{},d.element,f.element,H,o.element),m.element,T,u.element,o.voice],b=h("div","board",{role:"group",tabindex:"-1"},...Nt);t.append(h("style","",{},zt),b);function tt(g){e.mode==="replay"?b.focus({preventScroll:!0}):f.piles.focus(g)}function Bt(g,M){x(H,M&&g.banner,()=>[g.banner]),b.dataset.revision=String(g.revision),b.dataset.state=n.waiting?"waiting":M?"rest":"moving",!(!M||g.tick===null||i||n.awaits("tick"))&&(i=setTimeout(()=>{i=0,n.send({do:"tick"})},g.tick))}function et(){let g=e,M=E(b);e=JSON.parse(r.get("_frame")),n.receive(e),c(e,r.get("_record")),(e.shift!==g.shift||e.tick===null)&&(clearTimeout(i),i=0),y(b,"data-mode",e.mode),y(b,"aria-label",`Solitaire: ${e.title}`),f.show(e),m.show(e,n.awaits("press")),P(T,e.bar,l),d.show(e.counter??""),w.hidden=!e.files,p.open.hidden=e.files!=="open",M&&!E(b)&&tt(),M&&e.said!==g.said&&o.announce(e.say),e.shift!==g.shift&&t.getRootNode()instanceof ShadowRoot&&(r.set("_seen",e.shift),r.save_changes())}return mt(b,f,u,l),Ot(f,g=>{f.element.classList.add("sw-touched"),tt(g?.pile)}),b.onkeyup=()=>f.element.classList.remove("sw-touched"),bt(t,b,f.element,()=>f.resize(),s.signal),r.on("change:_frame",et),et(),()=>{r.off("change:_frame",et),s.abort(),clearTimeout(i);for(let g of[n,f,o])g.close();t.replaceChildren()}}var Qs={render:xe};export{Qs as default};
