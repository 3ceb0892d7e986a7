function h(r,t="",e={},...s){let i=document.createElement(r);t&&(i.className=`sw-${t}`);for(let[o,n]of Object.entries(e))i.setAttribute(o,n);return("tabindex"in e||["button","input","select"].includes(r))&&i.setAttribute("data-lm-suppress-shortcuts","true"),i.append(...s),i}function k(r,t,e){let s=h("button",r,{type:"button"},t);return s.onclick=e,nt(s),s}function nt(r){let t=r.onclick;r.onclick=e=>e.detail>1||t?.call(r,e),r.onkeydown=e=>!(e.repeat&&e.key==="Enter")}function T(r,t,e){r.getAttribute(t)!==e&&r.setAttribute(t,e)}var gt=new WeakMap;function x(r,t,e){let s=JSON.stringify(t??"");gt.get(r)!==s&&(gt.set(r,s),r.hidden=!t,r.replaceChildren(...t?e(t):[]))}function I(r,t,e,s,i){let o=t.map(e),n=new Map;for(let a of[...r.children])o.includes(a.dataset.id??"")?n.set(a.dataset.id,a):a.remove();t.forEach((a,l)=>{let c=n.get(o[l])??s(a,l);T(c,"data-id",o[l]),r.children[l]!==c&&r.insertBefore(c,r.children[l]??null),i(c,a,l)}),r.hidden=!t.length}function A(r){return r.matches(":focus-within")}function D(r,t,e=4){let[s,i]=[r,t].map(o=>o.getBoundingClientRect());r.scrollTop+=Math.min(i.top-s.top-e,Math.max(0,i.bottom-s.bottom+e))}var bt=/(?<![\p{L}\d])(10|[2-9TJQKA])([♣♦♥♠])[\ufe0e\ufe0f]?(?:_[2-8])?(?![\p{L}\d])/gu,rt=/\\([*♣♦♥♠])/g,Xt=/\\\*|\*+/g,xt=/[\p{N}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u,Zt=8,yt="\u2663\u2666\u2665\u2660",te=["clubs","diamonds","hearts","spades"],ee="ace two three four five six seven eight nine ten jack queen king".split(" ");function H(r){return`${r[0]==="T"?10:r[0]}${yt["CDHS".indexOf(r[1])]}`}function vt(r){let t=[],e=[],s=0;for(let{0:i,index:o}of r.matchAll(Xt)){if(i[0]!=="*"||i.length>3)continue;t.push(r.slice(s,o)),s=o+i.length;let[n,a]=[r[o-1]??" ",r[s]??" "],l=i.length;for(;l&&/\S/.test(n)&&!xt.test(a)&&e.length;){let c=e.filter(f=>t[f]==="*".repeat(l)).pop()??e[e.length-1],p=String(t[c]),d=Math.min(l,p.length,2);if(l!==p.length&&l<3&&p.length<3)break;t.push({tag:d===2?"strong":"em",pieces:t.splice(c+1)}),t[c]=p.slice(d),e.length=e.indexOf(c)+(t[c]?1:0),l-=d}l===i.length&&/\S/.test(a)&&!xt.test(n)&&n!==")"&&e.push(t.length)>Zt&&e.shift(),t.push("*".repeat(l))}return t.push(r.slice(s)),t}function kt(r){return r.map(t=>typeof t=="string"?t:kt(t.pieces)).join("")}function Tt(r,t){return`${ee["A23456789TJQK".indexOf(r.replace("10","T"))]} of ${te[yt.indexOf(t)]}`}function L(r){return kt(vt(r)).replace(bt,(t,e,s)=>Tt(e,s)).replace(rt,"$1").replaceAll("\u2192"," to ").replaceAll("\u2191"," to its foundation")}function se([,r,t]){let e=`${r==="T"?10:r}${t}\uFE0E`,s="\u2666\u2665".includes(t)?"red":"black";return h("span",s,{role:"img","aria-label":Tt(r,t)},e)}function $(r){let t=[],e=0;for(let s of r.matchAll(bt))t.push(r.slice(e,s.index).replace(rt,"$1"),se(s)),e=s.index+s[0].length;return[...t,r.slice(e).replace(rt,"$1")]}function Mt(r,t){let e=h(r),s="",i=()=>{for(let o of $(s))o&&e.append(o);s=""};for(let o of t)typeof o=="string"?s+=o:(i(),e.append(Mt(o.tag,o.pieces)));return i(),e}function at(r){return r.split(/\n\s*\n/).map(t=>Mt("p",vt(t)))}var ie={first:"M5 5h2.5v14H5zM19 5v14L8.5 12z",back:"M16 5v14L5.5 12z",next:"M8 5v14l10.5-7z",last:"M16.5 5H19v14h-2.5zM5 5v14l10.5-7z"};function oe(r){let[t,e]=["svg","path"].map(s=>document.createElementNS("http://www.w3.org/2000/svg",s));return t.setAttribute("viewBox","0 0 24 24"),t.setAttribute("aria-hidden","true"),e.setAttribute("d",ie[r]),t.append(e),t}function lt(r){return{...{arrowleft:"\u2190",arrowright:"\u2192",arrowup:"\u2191",arrowdown:"\u2193",escape:"Esc",z:"Ctrl+Z",y:"Ctrl+Y"}}[r]??r[0].toUpperCase()+r.slice(1)}function C(r,t,e,s="button"){I(r,t,({id:o})=>o,o=>{if("items"in o){let a=h("select","button",{"aria-label":o.label});return a.onchange=()=>e(o.id,a.selectedIndex),a}let n=h("button",s,{type:"button"});return n.onclick=()=>n.ariaDisabled==="true"||e(o.id),o.repeats||nt(n),n},(o,n)=>{if("items"in n){x(o,n.items,a=>a.map(l=>h("option","",{},l))),o.selectedIndex=n.index;return}x(o,n.label,a=>n.icon?[oe(n.icon)]:$(a)),T(o,"aria-disabled",String(!n.enabled)),T(o,"aria-label",L(n.label)),T(o,"title",n.key?`${n.label} (${lt(n.key)})`:""),o.classList.toggle("sw-main",!!(n.main&&n.enabled))})}function St(r,t,e){I(r,t,({id:i})=>i,({id:i,label:o})=>{let n=h("input","",{type:"checkbox",role:"switch"});return n.onchange=()=>e(i,n.checked),h("label","switch",{},n,o)},(i,{on:o})=>{i.firstChild.checked=o})}var N=class{element=h("div","counter");reset=k("link","",()=>this.#o());#t="";#e=!1;#i;constructor(t,e){this.#i=t,this.reset.onblur=()=>this.#n(!1),this.#n(!1),window.addEventListener("storage",()=>this.#s(),{signal:e});let s=i=>{i.detail.some(n=>n.startsWith(this.#t))&&this.#s()};window.addEventListener("solitaire-storage",s,{signal:e})}show(t){this.element.hidden=this.reset.hidden=!t,t!==this.#t&&(this.#t=t,this.#s())}#s(){if(!this.#t)return;let e=Object.keys(this.#i.read([this.#t])).map(a=>a.slice(this.#t.length).split("/")),[s,i]=["won","helped"].map(a=>e.filter(([l])=>l===a).length),o=new Set(e.map(([,a])=>a)).size,n=o?` (${Math.round(100*s/o)}%)`:"";this.element.textContent=`Won ${s} of ${o}${n}${i?`, ${i} with the solver's help`:""}`}#o(){this.#e&&this.#i.forget(this.#t),this.#n(!this.#e)}#n(t){this.#e=t,this.reset.textContent=t?"Really reset?":"Reset counter"}};var ne=6e6;async function re(r){try{return await navigator.clipboard.writeText(r),"Copied the game as text."}catch{return"This page may not use the clipboard. Use Download instead."}}function ae(r,t){let e=t.toLowerCase().match(/[\p{L}\d]+/gu)?.slice(0,8).join("-")??"game",s=URL.createObjectURL(new Blob([r],{type:"text/plain;charset=utf-8"}));h("a","",{href:s,download:`${e}.sol`}).click(),URL.revokeObjectURL(s)}function Ot(r,t,e){let s=h("input","",{type:"file",hidden:""});s.onchange=()=>{let n=s.files?.[0];if(s.value="",!n)return;if(n.size>ne)return e(`${n.name} is too big to open here: the most is 6 MB.`);let a=new FileReader;a.onload=()=>t.send({do:"open",value:String(a.result).split("base64,")[1]??""}),a.onerror=()=>e(`${n.name} could not be read: ${a.error?.message}`),a.readAsDataURL(n)};let i=k("link","Open",()=>s.click());return{element:h("span","files",{role:"group","aria-label":"Game record"},k("link","Copy",()=>re(r.get("_record")).then(e)),k("link","Download",()=>ae(r.get("_record"),JSON.parse(r.get("_frame")).title)),i,s),open:i}}var le={pageup:"arrowleft",pagedown:"arrowright"};function ct({bar:r,tools:t,offers:e}){return[...r,...t,...e].filter(s=>"key"in s)}function ce({key:r,code:t,shiftKey:e}){let[,s,i]=t.match(/^(Key|Digit)(.)$/)??[];return((s==="Key"?/^[^ -~]+$/.test(r):s==="Digit"&&!e)?i:r).toLowerCase()}function At(r,t,e,s){let i=(n,a)=>{let{frame:l}=t.hand,c=(l.sheet?[l.sheet.close]:ct(l)).find(p=>p.key===n);return c&&(!a||c.repeats)&&s(c.id),!!c},o=n=>{let{ctrlKey:a,metaKey:l,altKey:c,shiftKey:p,repeat:d,target:f}=n,u=ce(n);return c?!1:a||l?["z","y"].includes(u)&&i(p?"y":u,d):t.hand.frame.sheet?i(u,d):u==="?"||u==="escape"&&!e.element.hidden?(d||e.toggle(),!0):f instanceof Element&&f.matches("select, [type=range], .sw-help")&&u.length>1&&u!=="escape"?!1:t.piles.key(u)||i(le[u]??u,d)};r.onkeydown=n=>{n.key!=="Tab"&&(n.stopPropagation(),t.element.classList.remove("sw-touched"),o(n)&&n.preventDefault())}}var he=[["Tab","Go to the table, the panel and the bar"],["\u2190 \u2192 \u2191 \u2193","On the table: choose a pile, or a card in it"],["Enter, Space","Pick up, or put down"],["Esc","Put the card back"]],W=class{element=h("div","help",{role:"dialog","aria-label":"How to play",tabindex:"0",hidden:""});button=k("round","?",()=>this.toggle());#t;#e;constructor(t,e){this.#t=t,this.#e=e,this.button.ariaLabel=this.button.title="Controls and keys"}toggle(){let{element:t}=this;if(t.hidden=!t.hidden,t.hidden)return this.#e();let e=this.#t(),s=ct(e).map(({key:a="",label:l})=>[lt(a),l]),i=[...he,...e.guide.keys,...s];e.mode==="replay"&&i.push(["PgUp, PgDn","Back and next, from the table too"]);let o=i.map(([a,l])=>h("div","",{},h("dt","",{},a),h("dd","",{},l))),n=k("button","Close",()=>this.toggle());t.replaceChildren(h("p","",{},e.guide.pointer),h("dl","",{},...o),n),t.focus({preventScroll:!0})}};var de="Waiting for Python. If a cell is running, the board carries on when it ends. If the kernel was restarted, run this cell again.",pe="This board has lost its Python kernel. Run this cell again to carry on.",F=class{#t=Math.random().toString(36).slice(2,12);#e=0;#i=0;#s=[];#o=0;#n=!1;answered=!1;#r;#a;#h;constructor(t,e,s){this.#h=s,this.#r=t,this.#a=e}get waiting(){return this.#s.length>0}get overdue(){return this.#n}awaits(t,e){return this.#s.some(s=>s.do===t&&(!e||"id"in s&&s.id===e))}tell(t){this.#l(t)}send(t){if(this.#n&&this.#s.some(s=>s.do!=="hello")){for(let s of this.#s)this.#l(s);return!1}let e={...t,client:this.#t,n:++this.#e,shift:this.#i};return this.#l(e)?(this.#s.push(e),this.#c(),this.#h(),!0):!1}receive(t){this.#i=t.shift;let e=t.answered[this.#t]??0;this.answered||=e>0,!(this.waiting&&this.#s[0].n>e)&&(this.#s=this.#s.filter(s=>s.n>e),this.close(),this.#n=!1,this.#a(""),this.#c())}close(){clearTimeout(this.#o),this.#o=0}#l(t){try{return this.#r.send(t),!0}catch{return this.close(),this.#a(pe),!1}}#c(){!this.waiting||this.#o||(this.#o=setTimeout(()=>{this.#n=!0,this.#a(de)},1500))}};var j=class{#t="";#e=!1;#i=0;#s=0;#o;#n;#r;constructor(t,e,s){this.#o=t,this.#n=e,this.#r=s}follow(t){this.#e||=this.#n.answered,this.#e&&this.#a(JSON.parse(this.#r.get("_changes")));let e=JSON.stringify([t.wanted,t.readings]);e!==this.#t&&this.#n.send({do:"hello",value:this.#o.read(t.wanted)})&&(this.#t=e)}close(){clearTimeout(this.#s)}#a(t){let e=t.filter(([s])=>s>this.#i);!e.length||!this.#o.apply(e)||(this.#i=e[e.length-1][0],this.close(),this.#s=setTimeout(()=>this.#n.tell({stored:this.#i}),100))}};var fe=4e3,G=class{element=h("div","notices",{role:"alert"});voice=h("div","unseen",{role:"log","aria-live":"polite"});#t={kernel:h("p"),storage:h("p"),unsaved:h("p"),passing:h("p")};#e=0;constructor(){for(let t of Object.values(this.#t))t.hidden=!0,this.element.append(t)}show(t,e){x(this.#t[t],e,()=>[e]),!(t!=="passing"||!e)&&(this.close(),this.#e=setTimeout(()=>this.show(t,""),fe))}announce(t){this.voice.append(h("p","",{},L(t))),this.voice.children.length>3&&this.voice.firstChild?.remove()}close(){clearTimeout(this.#e)}};function ue(r){let t=document.body.dataset.jpThemeLight;if(t)return t==="false";let[e,s,i]=(getComputedStyle(r).color.match(/[\d.]+/g)??[]).map(Number);return e+s+i>384}function $t(r,t,e,s,i){let o=()=>t.classList.toggle("sw-dark",ue(r)),n=0,a=()=>{if(!t.offsetWidth||t.offsetWidth===n)return;n=t.offsetWidth;let f=Math.max(400,Math.min(720,window.innerHeight-180)),u=Math.round(Math.min(n*.98,Math.max(340,f-230))),w=n<340?400:n<440?330:260,g=n<580;t.classList.toggle("sw-narrow",g),t.style.setProperty("--sw-felt",`${u}px`),t.style.height=`${g?u+w:Math.min(f,Math.max(570,Math.round((n-270)*.9)+110))}px`},l=0,c=new ResizeObserver(()=>{cancelAnimationFrame(l),l=requestAnimationFrame(()=>{o(),a(),e.clientWidth&&s()})}),p=()=>{let f=()=>{s(),p()};matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",f,{once:!0,signal:i})},d=new MutationObserver(o);for(let f of[document.body,document.documentElement])d.observe(f,{attributes:!0});c.observe(e),p(),i.addEventListener("abort",()=>{cancelAnimationFrame(l),c.disconnect(),d.disconnect()})}function It(r,t,e){let s=(i,o)=>k("step","",()=>e("steps",o));I(r,t?.items??[],(i,o)=>`step${o}`,s,(i,o,n)=>{i.textContent=o?"\u2713":String(n+1),i.ariaLabel=`Step ${n+1}${o?", done":""}`,i.ariaCurrent=n===t?.index?"step":null,i.classList.toggle("sw-done",o)})}function Lt(r,t,e){let s=A(r),i,o=([n])=>k("move","",()=>e("moves",n));I(r,t?.items??[],([n])=>`move${n}`,o,(n,[a,l,c,p])=>{let d=p>>1,f=h("small","",{},l>0?`${p&1?"or ":""}${l}. `:"");x(n,[l,c,p],()=>[f,...$(c)]),n.ariaLabel=`${d?"Variation, ":""}${l>0?`move ${l}, `:""}${L(c)}`,n.dataset.level=String(Math.min(d,2)),n.ariaCurrent=a===t?.index?"true":null,n.tabIndex=a===t?.index?0:-1,a===t?.index&&(i=n)}),i&&(s&&i.focus({preventScroll:!0}),D(r,i,r.clientHeight/4))}var q=class{#t=h("input","",{type:"range",min:"0","aria-label":"Move"});#e=h("div","strip",{role:"img"});#i=h("div","legend",{"aria-hidden":"true"});element=h("div","timeline",{},this.#i,this.#e,this.#t);constructor(t){this.#t.oninput=()=>t("slider",this.#t.valueAsNumber)}show({pickers:{slider:t},strip:e},s){this.element.hidden=!t,t&&(this.#t.max=String(t.count-1),s||(this.#t.value=String(t.index)),this.#e.ariaLabel=this.#e.title=e?.words??"",x(this.#e,e?.cells,i=>(i.match(/(.)\1*/g)??[]).map(o=>h("span",o[0],{style:`flex:${o.length}`}))),x(this.#i,!!e,()=>["winnable","lost","unknown"].flatMap(i=>[h("span",i[0]),i])))}};function we({title:r,head:t,rows:e,summary:s}){let i=t.map((o,n)=>{let a=e.map(l=>n?h("td","",{},l[n]):h("th","",{scope:"col"},l[0].replace("+",`
`)));return h("tr","",{},h("th","",{scope:"row"},o),...a)});return[h("table","",{"aria-label":r},...i),h("p","",{},s)]}var U=class{#t=h("div","title");#e=h("div","subtitle");#i=h("div","steps",{role:"group","aria-label":"Steps"});#s=h("div","text");#o=h("div","note");#n=h("progress","",{"aria-label":"Progress"});#r=h("div","offers");#a=h("div","tally");#h=h("div","log");#l=h("div","unseen");#c=h("div","words",{tabindex:"0",role:"group","aria-label":"Messages"});#d=h("div","moves",{role:"group","aria-label":"Moves"});#f=h("div","tools");#u=h("div","switches");#p;#w;constructor(t,e,s){this.#w=t,this.#p=new q(t),this.#c.append(this.#s,this.#o,this.#n,this.#r,this.#a,this.#h,this.#l);let i=h("div","heading",{},h("div","",{},this.#t,this.#e),e),o=h("div","settings",{},this.#f,this.#u,s),n=[i,this.#i,this.#c,this.#d,this.#p.element,o];this.element=h("div","panel",{},...n)}show(t,e){let s=this.#w,[i,o]=[this.#s.firstChild,this.#o.firstChild];x(this.#t,t.title,n=>[n]),x(this.#e,t.subtitle,$),x(this.#s,t.text,at),x(this.#o,t.note,at),x(this.#a,t.tally,we),x(this.#h,t.mode==="play"&&t.log,n=>$(String(n))),x(this.#l,t.pointed,$),this.#o.dataset.tone=t.tone,this.#n.hidden=t.progress===null,t.progress?this.#n.value=t.progress:this.#n.removeAttribute("value"),C(this.#r,t.offers,s),C(this.#f,t.tools,s),e||St(this.#u,t.switches,s),It(this.#i,t.pickers.steps,s),Lt(this.#d,t.pickers.moves,s),this.#p.show(t,e);for(let n of[this.#c,this.element])i!==this.#s.firstChild&&(n.scrollTop=0),t.note&&o!==this.#o.firstChild&&D(n,this.#o)}};function Ct(r,t,e){let s=SOLITAIRE_ART.palettes[e];for(let i of SOLITAIRE_ART.parts[t==="suit"?`suit-${e}`:t]){if(typeof i[1]=="number"){let[l,c,p,d]=i;r.save(),r.transform(d,0,0,d,c,p),Ct(r,l,e),r.restore();continue}let o=new Path2D(i[0]),[n,a]=[i[1],String(i[2])].map(l=>s[l]??l);n&&(r.fillStyle=n,r.fill(o)),a&&(r.strokeStyle=a,r.lineWidth=i[3],r.stroke(o))}}function ht(r){return r.getContext("2d")}var R=class{#t=new Map;constructor(t){this.scale=t,this.margin=Math.ceil(6*t)}card(t){return this.#e(t?`face-${t[0]}`:"back",t.slice(1,2),!0)}place(t){return this.#e(`place-${t}`,"",!1)}caption(t,e){return this.#i(`${e} ${t}`,124,30,s=>{let i=`600 ${e}px system-ui, sans-serif`;Object.assign(s,{font:i,fillStyle:"#fff",textAlign:"center",textBaseline:"middle"}),s.fillText(t,100/2+12,15,124)})}#e(t,e,s){return this.#i(t+e,100,138,i=>{i.lineCap=i.lineJoin="round",s&&(i.shadowColor="#00000066",i.shadowBlur=3.5*this.scale,i.shadowOffsetY=.5*this.scale,i.roundRect(1,1,98,136,8),i.fill(),i.shadowColor="transparent"),Ct(i,t,e)})}#i(t,e,s,i){let o=this.#t.get(t);if(o)return o;let{scale:n,margin:a}=this;o=document.createElement("canvas"),o.width=Math.ceil(e*n)+2*a,o.height=Math.ceil(s*n)+2*a;let l=ht(o);return l.setTransform(n,0,0,n,a,a),i(l),this.#t.set(t,o),o}};var me=1.5,_=7,J=r=>!!(r&&r[4]&1),Et=r=>!!(r[4]&2),E=r=>({pile:r,index:r.cards.length-1}),b=({pile:r,index:t})=>r.cards[t]?.[1]??"";function dt(r,t,e){let[s,i]=r.size,o=Math.max(Math.min(t/s,e/i),.05),n=Math.min(...r.piles.filter(f=>f.fanned).map(f=>f.y),i),a=Math.max(1,Math.min(me,(e/o-n-138)/(i-n-138))),l=f=>f>n?n+(f-n)*a:f,c=([f,u,w,g,M])=>[f,u,w,l(g),M],p=([f,u,w,g])=>[f,l(u),w,g-u<138?l(g):l(g-138)+138];return{frame:{...r,piles:r.piles.map(f=>({...f,cards:f.cards.map(c)})),steps:r.steps.map(f=>f.map(c)),arrows:r.arrows.map(([f,u])=>[p(f),p(u)]),rings:r.rings.map(p)},scale:o,left:Math.max(0,(t-s*o)/2)}}function O({pile:r,index:t}){let[,,e,s]=r.cards[t]??[0,"",r.x,r.y],[,,i,o]=r.cards.at(-1)??[0,"",r.x,r.y];return[e,s,i+100,o+138]}function Pt(r){let[t,e,s,i]=O({pile:r,index:-1});return[t-_,e-2*_,s+_,r.fanned?1/0:i+2*_]}function Y(r,t,e){let s=r.piles.find(a=>{let[l,c,p,d]=Pt(a);return t>=l&&t<p&&e>=c&&e<d});if(!s)return;let[i,o]=[Math.max(t,s.x),Math.max(e,s.y)],n=s.cards.findLastIndex(a=>i>=a[2]&&o>=a[3]);return{pile:s,index:n,below:e>O({pile:s,index:n})[3]+4*_}}function zt(r,t,e,s){let i,o=0;for(let n of r.piles){let[a,l,c,p]=Pt(n),d=Math.max(0,Math.min(c,e+100)-Math.max(a,e)),f=Math.max(0,Math.min(p,s+138)-Math.max(l,s)),u=d*f*(r.targets[t]?.includes(n.id)?3:1);u>o&&([i,o]=[n,u])}return i}var pt=400;function Rt(r,t){let{element:e,hand:s,motion:i}=r,o,n={code:"",time:0,pile:"",played:!1},a=()=>{o=void 0,r.dragging&&(r.dragging=!1,r.settle())},l=(c,p)=>{let d=c?.pile.id??"",f=p-n.time<pt;if(f&&n.played&&d===n.pile)return;let u=c&&!c.pile.button&&s.mayPick(c)?b(c):"",w=!!u&&u===n.code&&f,g=s.targets.includes(d)||!!(c?.pile.button&&b(c));n={code:w||g?"":u,time:p,pile:d,played:g},!c||c.below&&!s.targets.includes(c.pile.id)?s.putBack():w?s.drop(c,null):s.tap(c)};e.onpointerdown=c=>{if(c.button||!c.isPrimary)return;c.preventDefault(),e.setPointerCapture(c.pointerId),r.hurry();let[p,d]=r.unitsOf(c);o={id:c.pointerId,x:p,y:d,spot:Y(s.frame,p,d)},t(o.spot)},e.onpointermove=c=>{let[p,d]=r.unitsOf(c);if(o?.id!==c.pointerId){let w=Y(s.frame,p,d),g=w&&!w.below&&(w.pile.button||s.frame.pointing);e.style.cursor=g?"pointer":w&&!w.below&&s.mayPick(w)?"grab":"";return}let[f,u]=[p-o.x,d-o.y];if(!r.dragging){if(!(Math.hypot(f,u)*r.scale>(c.pointerType==="mouse"?5:9))||!o.spot||o.spot.below||!s.mayPick(o.spot))return;r.dragging=!0,s.pick(o.spot),s.follow(s.frame)}if(!s.picked)return a();i.hold(s.picked.pile.cards.slice(s.picked.index),f,u),r.repaint()},e.onpointerup=c=>{if(o?.id!==c.pointerId)return;let{picked:p}=s;if(!r.dragging)l(Y(s.frame,o.x,o.y),c.timeStamp);else if(p){let[d,f]=r.unitsOf(c),[,u,w,g]=p.pile.cards[p.index],M=zt(s.frame,u,w+d-o.x,g+f-o.y);M&&M.id!==p.pile.id?s.drop(p,M.id):s.pick()}a()},e.onpointercancel=()=>{r.dragging&&s.pick(),a()}}var ge=r=>new Date(r).toLocaleString("en",{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),Q=class{element=h("div","sheet",{role:"dialog",tabindex:"-1",hidden:""});#t;#e;constructor(t,e){this.#t=t,this.#e=e}show(t,e){if(!t&&!this.element.hidden)for(let s of this.#e)s.animate({pointerEvents:["none","none"]},pt);x(this.element,t,({title:s,text:i,rows:o,close:n})=>{this.element.ariaLabel=s;let a=h("div","heading",{},h("div","title",{},s),this.#s([n])),l=h("ul","rows",{},...o.map(c=>this.#i(c)));return[a,h("p","subtitle",{},i),...o.length?[l]:[]]});for(let s of this.#e)s.inert!==!!t&&(s.inert=!!t);t&&e&&!A(this.element)&&this.element.focus({preventScroll:!0})}#i({title:t,detail:e,when:s,buttons:i}){let o=s?`${e} \xB7 ${ge(s)}`:e,n=this.#s(i);n.role="group",n.ariaLabel=`${t}, ${o}`;let a=h("div","",{},h("strong","",{},t),h("div","subtitle",{},o));return h("li","",{},a,n)}#s(t){let e=h("div","offers");return C(e,t,this.#t),e}};var B="solitaire-widget/",xe="This browser's storage is full, so games and progress are not being saved. You can play on.",be="This browser blocks storage, so games and progress are not being saved. You can play on.",V=class{#t;#e;constructor(t,e){this.#t=t?`${B}user/${encodeURIComponent(t)}/`:B,this.#e=e,t&&this.#o(()=>this.#s())}read(t){let e={};return this.#o(()=>{let s=Object.keys(localStorage);for(let i of t){let o=this.#i(i);for(let n of s)n.startsWith(o)&&(e[i+n.slice(o.length)]=localStorage[n])}}),e}apply(t){let e=this.#o(()=>{for(let[,s,i,o]of t)i===null||o&&localStorage.getItem(this.#i(o))!==null||localStorage.setItem(this.#i(s),i);for(let[,s,i]of t)i===null&&localStorage.removeItem(this.#i(s))});return e&&this.#e(""),window.dispatchEvent(new CustomEvent("solitaire-storage",{detail:t.map(([,s])=>s)})),e}write(t,e){this.apply([[0,t,e,""]])}forget(t){this.apply(Object.keys(this.read([t])).map(e=>[0,e,null,""]))}#i(t){return this.#t+t.replace("{page}",()=>location.pathname)}#s(){if(localStorage.getItem(this.#t)===null){for(let t of Object.keys(localStorage)){if(!t.startsWith(B)||t.startsWith(`${B}user/`))continue;let e=this.#t+t.slice(B.length);localStorage.getItem(e)===null&&localStorage.setItem(e,localStorage[t])}localStorage.setItem(this.#t,"")}}#o(t){try{return t(),!0}catch(e){return this.#e(e instanceof DOMException&&e.name==="QuotaExceededError"?xe:be),!1}}};var _t=`.sw-board {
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
`;var Bt=`/* Buttons. */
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
`;var Dt=`.sw-help {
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
`;var Ht=`/* A replay's moves. */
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
`;var Nt=`/* Narrow: the panel is below the table, and short. */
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
`;var Wt=`/* The panel. */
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
`;var Ft=`/* A list over the board. */
.sw-sheet {
  position: absolute;
  inset: 12px;
  display: flex;
  flex-direction: column;
  gap: 6px;
  max-width: 600px;
  height: fit-content;
  max-height: calc(100% - 24px);
  margin: auto;
  padding: 14px 16px;
  border-radius: 12px;
  background: var(--sw-paper);
  box-shadow: 0 0 0 100vmax #0008;
}
.sw-board .sw-sheet:focus-visible {
  outline: none;
}
.sw-board .sw-rows {
  margin: 0 -4px;
  padding: 0 4px;
  overflow-y: auto;
  list-style: none;
}
.sw-rows li {
  display: flex;
  flex-wrap: wrap;
  gap: 4px 12px;
  align-items: center;
  padding: 8px 0;
  border-top: 1px solid var(--sw-line);
}
.sw-rows li > :first-child {
  flex: 1 1 170px;
  overflow-wrap: anywhere;
}
`;var jt=`/* The table. */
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
`;var Gt=[_t,jt,Wt,Bt,Ht,Dt,Ft,Nt].join("");function qt(r){let[t,e]=r.size,s=r.piles.flatMap(n=>n.cards.map(([,a])=>a)),i=s.map((n,a)=>({code:s[a*15%s.length],sideways:(Math.random()-.5)*t*1.5,peak:(.65+Math.random()*.4)*e,spin:(Math.random()-.5)*12})),o=performance.now();return(n,a)=>(i.forEach(({code:l,sideways:c,peak:p,spin:d},f)=>{let u=(a-o-f*32)/1900;u<=0||u>=1||(n.pen.globalAlpha=Math.min(1,10*u,10*(1-u)),n.tumbling(l,t/2+c*u,e+60-p*4*u*(1-u),d*u,.75))}),n.pen.globalAlpha=1,a<o+i.length*32+1900)}var X=class{picked;#t;#e;#i;constructor(t,e,s,i){this.frame=t,this.#t=e,this.#e=s,this.#i=i}get targets(){return this.picked?this.targetsOf(this.picked):[]}targetsOf(t){return this.frame.targets[b(t)]??[]}follow(t){let{picked:e}=this,s=t.piles.find(({id:o})=>o===e?.pile.id),i=e&&s&&t.deal===this.frame.deal&&{pile:s,index:e.index};this.frame=t,this.picked=i&&b(i)===b(e)&&this.mayPick(i)?i:void 0}mayPick({pile:t,index:e}){return!this.frame.pointing&&J(t.cards[e])}pick(t){t!==this.picked&&(this.picked=t,this.#i())}tap(t){let{pile:e,index:s}=t,{picked:i}=this,o=s===E(e).index,n=b(t)&&!o&&!this.mayPick(t);i&&i.pile.id!==e.id&&!n&&!(e.button&&o)?this.drop(i,e.id):e.button||!this.mayPick(t)?(this.pick(),this.#t({do:"tap",pile:e.id,card:b(t)})):i?.index===s?this.putBack():(this.pick(t),this.#s(t))}drop(t,e){return this.pick(),this.#t({do:"drop",pile:e,card:b(t)})}putBack(){this.picked&&this.#e("Put back."),this.pick()}#s(t){let e=t.pile.cards.length-t.index-1,i=this.frame.piles.filter(({id:o})=>this.targets.includes(o)).map(({words:o})=>o.split(":")[0].toLowerCase()).join(" or ");this.#e(`Picked up ${H(b(t))}${e?` and ${e} more`:""}.${i&&` It can go to ${i}.`}`)}};var Ut=r=>Math.max(0,Math.min(1,r)),Z=class{cards=new Map;#t=[];#e=[];#i;#s=new Set;get busy(){return!!(this.#i||this.#e.length)}head(t,e){let s=JSON.stringify(this.#t);if(this.#t=t.piles.flatMap(n=>n.cards.map(([a,l,c,p],d)=>[a,l,c,p,d])),!e.length&&s===JSON.stringify(this.#t))return;let i=e.length+this.#e.length+1,o=i<=6?220:Math.max(60,1320/i);for(let n of this.#e)n.time=Math.min(n.time,o);this.#e.push(...[...e,this.#t].map(n=>({points:n,time:o,stagger:0})))}deal(t){let{x:e,y:s}=t.piles[0];this.snap();for(let i of this.cards.values())Object.assign(i,{code:"",x:e,y:s});this.#e=[...t.steps,this.#t].map((i,o)=>({points:[...i].sort((n,a)=>n[4]-a[4]||n[2]-a[2]),time:220,stagger:o?0:14}))}snap(){this.#e=[],this.#i=void 0;for(let t of this.#t)this.#s.has(t[0])||this.#r(t)}hold(t,e,s){t.forEach(([i,o,n,a],l)=>{this.#s.add(i),this.cards.set(i,{code:o,x:n+e,y:a+s,z:2*1e3+l,width:1,moving:!0})})}release(){this.#s.size&&(this.#s.clear(),this.#e.push({points:this.#t,time:220,stagger:0}))}advance(t){for(;this.busy;){this.#i??=this.#o(t-12);let{start:e,leg:s,flights:i}=this.#i;if(i.forEach(([o,n],a)=>{this.#n(o,n,Ut((t-e-a*s.stagger)/s.time))}),i.length&&t<e+s.time+i.length*s.stagger)return;this.#i=void 0}}#o(t){let e=this.#e.shift(),s=[];for(let i of e.points){let[o,n,a,l]=i,c=this.cards.get(o);this.#s.has(o)||(c&&(c.code!==n||c.x!==a||c.y!==l)?s.push([c,i]):this.#r(i))}return{start:t,leg:e,flights:s}}#n(t,e,s){let[i,o,n,a,l]=e;if(s===0||this.#s.has(i))return;if(s===1)return this.#r(e);let c=1-(1-s)**3,p=t.z>=1e3||Math.hypot(n-t.x,a-t.y)>100,d=t.code===o?1:p?s:Ut((s-.25)/.75);this.cards.set(i,{code:d<.5?t.code:o,x:t.x+(n-t.x)*c,y:t.y+(a-t.y)*c,z:p?1e3+l:l,width:Math.abs(Math.cos(Math.PI*d)),moving:!0})}#r([t,e,s,i,o]){this.cards.set(t,{code:e,x:s,y:i,z:o,width:1,moving:!1})}};var Kt="#ffc933",Ie="#7df0ff",Le="#ff7a66",tt=class{#t;#e=new R(1);#i=0;#s=15;constructor(t){this.#t=t,this.pen=ht(t)}resize(t,e,{scale:s,left:i}){let o=window.devicePixelRatio,[n,a]=[Math.round(t*o),Math.round(e*o)];(this.#t.width!==n||this.#t.height!==a)&&(Object.assign(this.#t,{width:n,height:a}),Object.assign(this.#t.style,{width:`${n/o}px`,height:`${a/o}px`})),this.#e.scale!==s*o&&(this.#e=new R(s*o)),this.#i=i*o,this.#s=Math.max(16,Math.min(26,10/s))}paint(t,e,{atRest:s,picked:i,targets:o}){let{pen:n}=this;n.resetTransform(),n.clearRect(0,0,this.#t.width,this.#t.height);for(let{symbol:d,caption:f,x:u,y:w}of t.piles)this.#n(this.#e.place(d),u,w,1),f&&this.#n(this.#e.caption(f,this.#s),u-12,w+138,1);let a=new Set(t.piles.flatMap(d=>d.cards.filter(Et).map(([f])=>f))),l=[...e].sort(([,d],[,f])=>d.z-f.z),c=new Map(l.filter(([,d])=>!d.moving).map(([d,{x:f,y:u}])=>[`${f},${u}`,d])),p=d=>{for(let[f,{code:u,x:w,y:g,z:M,width:P,moving:z}]of l)M>=1e3!==d||!z&&c.get(`${w},${g}`)!==f||(this.#n(this.#e.card(u),w,g,P),a.has(f)&&!z&&this.#r([w+2,g+2,w+100-2,g+138-2],"#24478f",0,.25))};if(p(!1),s)for(let d of t.rings)this.#r(d,t.tone==="bad"?Le:Kt,5,.16);for(let d of t.piles)o.includes(d.id)&&this.#r(O(E(d)),Ie,6,.2);if(i&&this.#r(i,"#2f7bff",6,.16),s)for(let[d,f]of t.arrows)this.#a(d,f);p(!0)}tumbling(t,e,s,i,o){let n=this.#e.card(t);this.#o(),this.pen.translate(e,s),this.pen.rotate(i),this.pen.scale(o/this.#e.scale,o/this.#e.scale),this.pen.drawImage(n,-n.width/2,-n.height/2)}#o(){let{scale:t}=this.#e;this.pen.setTransform(t,0,0,t,this.#i,0),this.pen.beginPath()}#n(t,e,s,i){let{scale:o,margin:n}=this.#e,a=Math.round(this.#i+e*o)-n+t.width*(1-i)/2;this.pen.resetTransform(),this.pen.drawImage(t,a,Math.round(s*o)-n,t.width*i,t.height)}#r([t,e,s,i],o,n,a){let{pen:l}=this;this.#o(),l.roundRect(t-2,e-2,s-t+4,i-e+4,9),Object.assign(l,{fillStyle:o,strokeStyle:o,lineWidth:n,globalAlpha:a}),l.fill(),l.globalAlpha=1,n&&l.stroke()}#a(t,e){let{pen:s}=this,[i,o]=[(t[0]+t[2])/2,(t[1]+t[3])/2],[n,a]=[(e[0]+e[2])/2-i,(e[1]+e[3])/2-o],l=Math.max(Math.hypot(n,a)-10,30);this.#o(),s.translate(i,o),s.rotate(Math.atan2(a,n));let c=new Path2D(`M0 4L${l-28} 7l-3 12L${l} 0l-31-19 3 12L0-4Z`);Object.assign(s,{fillStyle:Kt,strokeStyle:"#5c4200",lineWidth:2,lineJoin:"round",globalAlpha:.92}),s.fill(c),s.stroke(c),s.globalAlpha=1}};function ft(r,[t,e,s,i],[o,n],a){let l=[t-o,e-n,s-t,i-e].map(c=>c*a);T(r,"style",`left:${l[0]}px;top:${l[1]}px;width:${l[2]}px;height:${l[3]}px`)}var et=class{element=h("div","piles",{role:"toolbar","aria-label":"Card table. Press question mark for the keys."});#t="";#e=0;#i={scale:1,left:0};#s;#o;constructor(t,e){this.#s=t,this.#o=e}get cursor(){let{piles:t}=this.#s.frame,{pile:e,index:s}=E(t.find(({id:i})=>i===this.#t)??t[0]);return{pile:e,index:e.cards[s-this.#e]?s-this.#e:s}}show(t,e){this.#i=t,e&&(this.#e=0);let{cursor:s}=this,{scale:i,left:o}=t,n=({id:a})=>{let l=h("button","pile",{type:"button"},h("span","grip"),h("span","cursor"));return l.onfocus=()=>this.#t===a||this.#r(a,0),l.onclick=c=>c.detail||c.pointerType||this.#a(a),l};I(this.element,this.#s.frame.piles,({id:a})=>a,n,(a,l)=>{let c=O({pile:l,index:-1}),p=l.cards.findIndex(J);ft(a,c,[-o/i,0],i),ft(a.children[0],p<0?[0,0,0,0]:O({pile:l,index:p}),c,i),ft(a.children[1],O(l===s.pile?s:E(l)),c,i),T(a,"aria-label",L(l.words)),T(a,"tabindex",l===s.pile?"0":"-1")})}focus(t=this.cursor.pile){this.#r(t.id,0),this.element.children[this.#s.frame.piles.indexOf(t)].focus({preventScroll:!0})}key(t){let e=this.#s,{piles:s}=e.frame,i=s.find(({id:o})=>o===({d:"stock",w:"waste"}[t]??t));if(i)this.focus(i),this.#a(i.id);else if(t==="f"){let o=e.picked??this.cursor;b(o)&&!e.frame.pointing&&e.drop(o,null)}else if(t==="escape"&&e.picked)e.putBack();else return A(this.element)&&this.#n(t);return!0}#n(t){let{piles:e}=this.#s.frame,{pile:s,index:i}=this.cursor,o=e.indexOf(s),n={arrowleft:o-1,arrowright:(o+1)%e.length,home:0,end:-1}[t],a={arrowup:1,arrowdown:-1}[t];if(n!==void 0&&this.focus(e.at(n)),!a)return n!==void 0;let l=s.cards[i-a];if(l?.[1]&&(l[2]!==s.cards[i][2]||l[3]!==s.cards[i][3]))this.#r(s.id,this.#e+a),this.#o(H(l[1]));else{let p=e.filter(({y:d})=>(s.y-d)*a>0);this.focus(p.sort((d,f)=>Math.abs(d.x-s.x)-Math.abs(f.x-s.x))[0])}return!0}#r(t,e){[this.#t,this.#e]=[t,e],this.show(this.#i,!1)}#a(t){this.#t!==t&&this.#r(t,0);let e=this.#s,{picked:s}=e;if(s&&s.index===E(s.pile).index){let{pile:i}=s,o=i.cards.findLastIndex((n,a)=>e.targetsOf({pile:i,index:a}).includes(t));o>=0&&e.pick({pile:i,index:o})}e.tap(this.cursor)}};var Jt=matchMedia("(prefers-reduced-motion: reduce)"),st=class{element=h("div","table");motion=new Z;dragging=!1;#t=h("canvas","",{"aria-hidden":"true"});#e=new tt(this.#t);#i=[0,0];#s;#o=0;#n=!1;#r;#a;#h;#l;constructor(t,e,s,i){this.#a=t,this.#h=e,this.#l=i,this.#s=dt(t,0,0),this.hand=new X(t,o=>e.send(o),s,()=>this.repaint()),this.piles=new et(this.hand,s),this.element.append(this.#t,this.piles.element)}get scale(){return this.#s.scale}unitsOf({clientX:t,clientY:e}){let{left:s,top:i}=this.element.getBoundingClientRect();return[(t-s-this.#s.left)/this.scale,(e-i)/this.scale]}show(t){let e=this.#a,s=t.shift!==e.shift,i=t.deal!==e.deal,o=this.#c(t,s);this.motion.head(o,t.shift===e.shift+1?o.steps:[]),i&&this.motion.release(),i&&t.mode==="play"?this.motion.deal(o):i&&this.motion.snap(),s&&(this.#r=void 0,this.#n=!!t.banner&&!i&&t.mode!=="replay"),this.settle()}resize(){let t=!this.#i[0];this.#i=[this.element.clientWidth,this.element.clientHeight];let e=this.#c(this.#a,!1);this.motion.head(e,[]),this.motion.snap(),t&&e.mode==="play"&&e.shift===1&&this.motion.deal(e),this.repaint()}settle(){!this.dragging&&!this.#h.awaits("drop")&&this.motion.release(),this.repaint()}hurry(){this.#r=void 0,this.motion.snap(),this.repaint()}repaint(){this.#o||=requestAnimationFrame(t=>this.#d(t))}close(){cancelAnimationFrame(this.#o)}#c(t,e){let[s,i]=this.#i;return this.#a=t,this.#s=dt(t,s,i),this.#e.resize(s,i,this.#s),this.hand.follow(this.#s.frame),this.piles.show(this.#s,e),this.#s.frame}#d(t){let{motion:e,hand:s}=this,{frame:i}=this.#s;this.#o=0,Jt.matches&&e.snap(),e.advance(t);let o=!e.busy,n=s.picked&&!this.dragging?O(s.picked):void 0;this.#e.paint(i,e.cards,{atRest:o,picked:n,targets:s.targets}),o&&this.#n&&(this.#n=!1,this.#r=Jt.matches?void 0:qt(i)),this.#r?.(this.#e,t)===!1&&(this.#r=void 0),(!o||this.#r)&&this.repaint(),this.#l(i,o)}};function Ce({model:r,el:t}){let e,s=()=>{!e&&r.get("_frame")&&(e=Ee(r,t))};return r.on("change:_frame",s),s(),()=>{r.off("change:_frame",s),e?.()}}function Ee(r,t){let e=new AbortController,s=JSON.parse(r.get("_frame")),i=0,o=new G,n=new F(r,m=>o.show("kernel",m),()=>y.setAttribute("data-state","waiting")),a=new V(s.user,m=>o.show("storage",m)),l=new j(a,n,r),c=(m,v)=>{let Vt=s.bar.some(mt=>mt.id===m&&"repeats"in mt);v===void 0&&!Vt&&n.awaits("press",m)&&!n.overdue||(typeof v=="boolean"&&a.write(`setting/${m}`,v?"on":"off"),n.send({do:"press",id:m,value:v}))},p=new st(s,n,m=>o.announce(m),Qt),d=new N(a,e.signal),f=Ot(r,n,m=>o.show("passing",m)),u=new W(()=>s,it),w=h("span","files"),g=h("div","footer",{},w,d.reset,f.element),M=new U(c,u.button,g),P=h("div","bar",{role:"group","aria-label":"Controls"}),z=h("div","banner",{hidden:""}),ut=h("div","felt",{},d.element,p.element,z,o.element),wt=new Q(c,[ut,M.element,P]),Yt=[ut,M.element,P,u.element,wt.element,o.voice],y=h("div","board",{role:"group",tabindex:"-1"},...Yt);t.append(h("style","",{},Gt),y);function it(m){s.mode==="replay"?y.focus({preventScroll:!0}):p.piles.focus(m)}function Qt(m,v){x(z,v&&m.banner,()=>[m.banner]),y.dataset.revision=String(m.revision),y.dataset.state=n.waiting?"waiting":v?"rest":"moving",!(!v||m.tick===null||i||n.awaits("tick"))&&(i=setTimeout(()=>{i=0,n.send({do:"tick"})},m.tick))}function ot(){let m=s,v=A(y);s=JSON.parse(r.get("_frame")),n.receive(s),l.follow(s),o.show("unsaved",s.unsaved),(s.shift!==m.shift||s.tick===null)&&(clearTimeout(i),i=0),T(y,"data-mode",s.mode),T(y,"aria-label",`Solitaire: ${s.title}`),p.show(s),M.show(s,n.awaits("press")),C(P,s.bar,c),C(w,s.links,c,"link"),wt.show(s.sheet,v),d.show(s.counter??""),g.hidden=!s.files,f.open.hidden=s.files!=="open",v&&(!A(y)||m.sheet&&!s.sheet)&&it(),v&&s.said!==m.said&&o.announce(s.say),s.shift!==m.shift&&t.getRootNode()instanceof ShadowRoot&&(r.set("_seen",s.shift),r.save_changes())}return At(y,p,u,c),Rt(p,m=>{p.element.classList.add("sw-touched"),it(m?.pile)}),y.onkeyup=()=>p.element.classList.remove("sw-touched"),$t(t,y,p.element,()=>p.resize(),e.signal),r.on("change:_frame",ot),ot(),()=>{r.off("change:_frame",ot),e.abort(),clearTimeout(i);for(let m of[n,l,p,o])m.close();t.replaceChildren()}}var xi={render:Ce};export{xi as default};
