function h(n,t="",e={},...s){let i=document.createElement(n);t&&(i.className=`sw-${t}`);for(let[o,r]of Object.entries(e))i.setAttribute(o,r);return("tabindex"in e||["button","input","select"].includes(n))&&i.setAttribute("data-lm-suppress-shortcuts","true"),i.append(...s),i}function k(n,t,e){let s=h("button",n,{type:"button"},t);return s.onclick=e,ot(s),s}function ot(n){let t=n.onclick;n.onclick=e=>e.detail>1||t?.call(n,e),n.onkeydown=e=>!(e.repeat&&e.key==="Enter")}function T(n,t,e){n.getAttribute(t)!==e&&n.setAttribute(t,e)}var gt=new WeakMap;function g(n,t,e){let s=JSON.stringify(t??"");gt.get(n)!==s&&(gt.set(n,s),n.hidden=!t,n.replaceChildren(...t?e(t):[]))}function I(n,t,e,s,i){let o=t.map(e),r=new Map;for(let a of[...n.children])o.includes(a.dataset.id??"")?r.set(a.dataset.id,a):a.remove();t.forEach((a,l)=>{let c=r.get(o[l])??s(a,l);T(c,"data-id",o[l]),n.children[l]!==c&&n.insertBefore(c,n.children[l]??null),i(c,a,l)}),n.hidden=!t.length}function A(n){return n.matches(":focus-within")}function xt(n,t,e=4){let[s,i]=[n,t].map(o=>o.getBoundingClientRect());n.scrollTop+=Math.min(i.top-s.top-e,Math.max(0,i.bottom-s.bottom+e))}var ee={pageup:"arrowleft",pagedown:"arrowright"};function nt({bar:n,tools:t,offers:e}){return[...n,...t,...e].filter(s=>"key"in s)}function se({key:n,code:t,shiftKey:e}){let[,s,i]=t.match(/^(Key|Digit)(.)$/)??[];return((s==="Key"?/^[^ -~]+$/.test(n):s==="Digit"&&!e)?i:n).toLowerCase()}function bt(n,t,e,s){let i=(r,a)=>{let{frame:l}=t.hand,c=(l.sheet?[l.sheet.close]:nt(l)).find(p=>p.key===r);return c&&(!a||c.repeats)&&s(c.id),!!c},o=r=>{let{ctrlKey:a,metaKey:l,altKey:c,shiftKey:p,repeat:d,target:f}=r,u=se(r);return c?!1:a||l?["z","y"].includes(u)&&i(p?"y":u,d):t.hand.frame.sheet?i(u,d):u==="?"||u==="escape"&&!e.element.hidden?(d||e.toggle(),!0):f instanceof Element&&f.matches("select, [type=range], .sw-help")&&u.length>1&&u!=="escape"?!1:t.piles.key(u)||i(ee[u]??u,d)};n.onkeydown=r=>{r.key!=="Tab"&&(r.stopPropagation(),t.element.classList.remove("sw-touched"),o(r)&&r.preventDefault())}}function yt(n,t,e){let s=SOLITAIRE_ART.palettes[e];for(let i of SOLITAIRE_ART.parts[t==="suit"?`suit-${e}`:t]){if(typeof i[1]=="number"){let[l,c,p,d]=i;n.save(),n.transform(d,0,0,d,c,p),yt(n,l,e),n.restore();continue}let o=new Path2D(i[0]),[r,a]=[i[1],String(i[2])].map(l=>s[l]??l);r&&(n.fillStyle=r,n.fill(o)),a&&(n.strokeStyle=a,n.lineWidth=i[3],n.stroke(o))}}function rt(n){return n.getContext("2d")}var z=class{#t=new Map;constructor(t){this.scale=t,this.margin=Math.ceil(6*t)}card(t){return this.#e(t?`face-${t[0]}`:"back",t.slice(1,2),!0)}place(t){return this.#e(`place-${t}`,"",!1)}caption(t,e){return this.#i(`${e} ${t}`,124,30,s=>{let i=`600 ${e}px system-ui, sans-serif`;Object.assign(s,{font:i,fillStyle:"#fff",textAlign:"center",textBaseline:"middle"}),s.fillText(t,100/2+12,15,124)})}#e(t,e,s){return this.#i(t+e,100,138,i=>{i.lineCap=i.lineJoin="round",s&&(i.shadowColor="#00000066",i.shadowBlur=3.5*this.scale,i.shadowOffsetY=.5*this.scale,i.roundRect(1,1,98,136,8),i.fill(),i.shadowColor="transparent"),yt(i,t,e)})}#i(t,e,s,i){let o=this.#t.get(t);if(o)return o;let{scale:r,margin:a}=this;o=document.createElement("canvas"),o.width=Math.ceil(e*r)+2*a,o.height=Math.ceil(s*r)+2*a;let l=rt(o);return l.setTransform(r,0,0,r,a,a),i(l),this.#t.set(t,o),o}};var ie=1.5,_=7,D=n=>!!(n&&n[4]&1),vt=n=>!!(n[4]&2),E=n=>({pile:n,index:n.cards.length-1}),b=({pile:n,index:t})=>n.cards[t]?.[1]??"";function at(n,t,e){let[s,i]=n.size,o=Math.max(Math.min(t/s,e/i),.05),r=Math.min(...n.piles.filter(f=>f.fanned).map(f=>f.y),i),a=Math.max(1,Math.min(ie,(e/o-r-138)/(i-r-138))),l=f=>f>r?r+(f-r)*a:f,c=([f,u,m,x,S])=>[f,u,m,l(x),S],p=([f,u,m,x])=>[f,l(u),m,x-u<138?l(x):l(x-138)+138];return{frame:{...n,piles:n.piles.map(f=>({...f,cards:f.cards.map(c)})),steps:n.steps.map(f=>f.map(c)),arrows:n.arrows.map(([f,u])=>[p(f),p(u)]),rings:n.rings.map(p)},scale:o,left:Math.max(0,(t-s*o)/2)}}function O({pile:n,index:t}){let[,,e,s]=n.cards[t]??[0,"",n.x,n.y],[,,i,o]=n.cards.at(-1)??[0,"",n.x,n.y];return[e,s,i+100,o+138]}function kt(n){let[t,e,s,i]=O({pile:n,index:-1});return[t-_,e-2*_,s+_,n.fanned?1/0:i+2*_]}function H(n,t,e){let s=n.piles.find(a=>{let[l,c,p,d]=kt(a);return t>=l&&t<p&&e>=c&&e<d});if(!s)return;let[i,o]=[Math.max(t,s.x),Math.max(e,s.y)],r=s.cards.findLastIndex(a=>i>=a[2]&&o>=a[3]);return{pile:s,index:r,below:e>O({pile:s,index:r})[3]+4*_}}function Tt(n,t,e,s){let i,o=0;for(let r of n.piles){let[a,l,c,p]=kt(r),d=Math.max(0,Math.min(c,e+100)-Math.max(a,e)),f=Math.max(0,Math.min(p,s+138)-Math.max(l,s)),u=d*f*(n.targets[t]?.includes(r.id)?3:1);u>o&&([i,o]=[r,u])}return i}var lt=400;function St(n,t){let{element:e,hand:s,motion:i}=n,o,r={code:"",time:0,pile:"",played:!1},a=()=>{o=void 0,n.dragging&&(n.dragging=!1,n.settle())},l=(c,p)=>{let d=c?.pile.id??"",f=p-r.time<lt;if(f&&r.played&&d===r.pile)return;let u=c&&!c.pile.button&&s.mayPick(c)?b(c):"",m=!!u&&u===r.code&&f,x=s.targets.includes(d)||!!(c?.pile.button&&b(c));r={code:m||x?"":u,time:p,pile:d,played:x},!c||c.below&&!s.targets.includes(c.pile.id)?s.putBack():m?s.drop(c,null):s.tap(c)};e.onpointerdown=c=>{if(c.button||!c.isPrimary)return;c.preventDefault(),e.setPointerCapture(c.pointerId),n.hurry();let[p,d]=n.unitsOf(c);o={id:c.pointerId,x:p,y:d,spot:H(s.frame,p,d)},t(o.spot)},e.onpointermove=c=>{let[p,d]=n.unitsOf(c);if(o?.id!==c.pointerId){let m=H(s.frame,p,d),x=m&&!m.below&&(m.pile.button||s.frame.pointing);e.style.cursor=x?"pointer":m&&!m.below&&s.mayPick(m)?"grab":"";return}let[f,u]=[p-o.x,d-o.y];if(!n.dragging){if(!(Math.hypot(f,u)*n.scale>(c.pointerType==="mouse"?5:9))||!o.spot||o.spot.below||!s.mayPick(o.spot))return;n.dragging=!0,s.pick(o.spot),s.follow(s.frame)}if(!s.picked)return a();i.hold(s.picked.pile.cards.slice(s.picked.index),f,u),n.repaint()},e.onpointerup=c=>{if(o?.id!==c.pointerId)return;let{picked:p}=s;if(!n.dragging)l(H(s.frame,o.x,o.y),c.timeStamp);else if(p){let[d,f]=n.unitsOf(c),[,u,m,x]=p.pile.cards[p.index],S=Tt(s.frame,u,m+d-o.x,x+f-o.y);S&&S.id!==p.pile.id?s.drop(p,S.id):s.pick()}a()},e.onpointercancel=()=>{n.dragging&&s.pick(),a()}}var Mt=matchMedia("(max-height: 720px) and (orientation: landscape)");function oe(n){let t=document.body.dataset.jpThemeLight;if(t)return t==="false";let[e,s,i]=(getComputedStyle(n).color.match(/[\d.]+/g)??[]).map(Number);return e+s+i>384}function Ot(n,t,e,s,i){let o=()=>t.classList.toggle("sw-dark",oe(n)),r=()=>{let d=t.offsetWidth;d&&(t.style.setProperty("--sw-width",`${d}px`),t.style.setProperty("--sw-below",`${d<340?400:d<440?330:260}px`),t.classList.toggle("sw-narrow",d<(Mt.matches?480:580)))},a=0,l=new ResizeObserver(()=>{cancelAnimationFrame(a),a=requestAnimationFrame(()=>{o(),r(),e.clientWidth&&(s(),t.querySelector(".sw-panel")?.dispatchEvent(new Event("resize")))})}),c=()=>{let d=()=>{s(),c()};matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",d,{once:!0,signal:i})},p=new MutationObserver(o);for(let d of[document.body,document.documentElement])p.observe(d,{attributes:!0});l.observe(e),Mt.addEventListener("change",r,{signal:i}),c(),i.addEventListener("abort",()=>{cancelAnimationFrame(a),l.disconnect(),p.disconnect()})}var $t=/(?<![\p{L}\d])(10|[2-9TJQKA])([♣♦♥♠])[\ufe0e\ufe0f]?(?:_[2-8])?(?![\p{L}\d])/gu,ct=/\\([*♣♦♥♠])/g,ne=/\\\*|\*+/g,At=/[\p{N}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u,re=8,It="\u2663\u2666\u2665\u2660",ae=["clubs","diamonds","hearts","spades"],le="ace two three four five six seven eight nine ten jack queen king".split(" ");function F(n){return`${n[0]==="T"?10:n[0]}${It["CDHS".indexOf(n[1])]}`}function Et(n){let t=[],e=[],s=0;for(let{0:i,index:o}of n.matchAll(ne)){if(i[0]!=="*"||i.length>3)continue;t.push(n.slice(s,o)),s=o+i.length;let[r,a]=[n[o-1]??" ",n[s]??" "],l=i.length;for(;l&&/\S/.test(r)&&!At.test(a)&&e.length;){let c=e.filter(f=>t[f]==="*".repeat(l)).pop()??e[e.length-1],p=String(t[c]),d=Math.min(l,p.length,2);if(l!==p.length&&l<3&&p.length<3)break;t.push({tag:d===2?"strong":"em",pieces:t.splice(c+1)}),t[c]=p.slice(d),e.length=e.indexOf(c)+(t[c]?1:0),l-=d}l===i.length&&/\S/.test(a)&&!At.test(r)&&r!==")"&&e.push(t.length)>re&&e.shift(),t.push("*".repeat(l))}return t.push(n.slice(s)),t}function Ct(n){return n.map(t=>typeof t=="string"?t:Ct(t.pieces)).join("")}function Lt(n,t){return`${le["A23456789TJQK".indexOf(n.replace("10","T"))]} of ${ae[It.indexOf(t)]}`}function C(n){return Ct(Et(n)).replace($t,(t,e,s)=>Lt(e,s)).replace(ct,"$1").replaceAll("\u2192"," to ").replaceAll("\u2191"," to its foundation")}function ce([,n,t]){let e=`${n==="T"?10:n}${t}\uFE0E`,s="\u2666\u2665".includes(t)?"red":"black";return h("span",s,{role:"img","aria-label":Lt(n,t)},e)}function $(n){let t=[],e=0;for(let s of n.matchAll($t))t.push(n.slice(e,s.index).replace(ct,"$1"),ce(s)),e=s.index+s[0].length;return[...t,n.slice(e).replace(ct,"$1")]}function Rt(n,t){let e=h(n),s="",i=()=>{for(let o of $(s))o&&e.append(o);s=""};for(let o of t)typeof o=="string"?s+=o:(i(),e.append(Rt(o.tag,o.pieces)));return i(),e}function ht(n){return n.split(/\n\s*\n/).map(t=>Rt("p",Et(t)))}var he={first:"M5 5h2.5v14H5zM19 5v14L8.5 12z",back:"M16 5v14L5.5 12z",next:"M8 5v14l10.5-7z",last:"M16.5 5H19v14h-2.5zM5 5v14l10.5-7z"};function de(n){let[t,e]=["svg","path"].map(s=>document.createElementNS("http://www.w3.org/2000/svg",s));return t.setAttribute("viewBox","0 0 24 24"),t.setAttribute("aria-hidden","true"),e.setAttribute("d",he[n]),t.append(e),t}function dt(n){return{...{arrowleft:"\u2190",arrowright:"\u2192",arrowup:"\u2191",arrowdown:"\u2193",escape:"Esc",z:"Ctrl+Z",y:"Ctrl+Y"}}[n]??n[0].toUpperCase()+n.slice(1)}function L(n,t,e,s="button"){I(n,t,({id:o})=>o,o=>{if("items"in o){let a=h("select","button",{"aria-label":o.label});return a.onchange=()=>e(o.id,a.selectedIndex),a}let r=h("button",s,{type:"button"});return r.onclick=()=>r.ariaDisabled==="true"||e(o.id),o.repeats||ot(r),r},(o,r)=>{if("items"in r){g(o,r.items,a=>a.map(l=>h("option","",{},l))),o.selectedIndex=r.index;return}g(o,r.label,a=>r.icon?[de(r.icon)]:$(a)),T(o,"aria-disabled",String(!r.enabled)),T(o,"aria-label",C(r.label)),T(o,"title",r.key?`${r.label} (${dt(r.key)})`:""),o.classList.toggle("sw-main",!!(r.main&&r.enabled))})}function Pt(n,t,e){I(n,t,({id:i})=>i,({id:i,label:o})=>{let r=h("input","",{type:"checkbox",role:"switch"});return r.onchange=()=>e(i,r.checked),h("label","switch",{},r,o)},(i,{on:o})=>{i.firstChild.checked=o})}var pe=6e6;function fe(n){let t=!1,e=s=>{s.clipboardData?.setData("text/plain",n),s.preventDefault(),s.stopImmediatePropagation(),t=!0};return window.addEventListener("copy",e,!0),document.execCommand("copy"),window.removeEventListener("copy",e,!0),t}async function ue(n){try{await navigator.clipboard.writeText(n)}catch{if(!fe(n))return"This page may not use the clipboard. Use Download instead."}return"Copied the game as text."}function we(n,t){let e=t.toLowerCase().match(/[\p{L}\d]+/gu)?.slice(0,8).join("-")??"game",s=URL.createObjectURL(new Blob([n],{type:"text/plain;charset=utf-8"}));h("a","",{href:s,download:`${e}.sol`}).click(),URL.revokeObjectURL(s)}function zt(n,t,e){let s=h("input","",{type:"file",hidden:""});s.onchange=()=>{let r=s.files?.[0];if(s.value="",!r)return;if(r.size>pe)return e(`${r.name} is too big to open here: the most is 6 MB.`);let a=new FileReader;a.onload=()=>t.send({do:"open",value:String(a.result).split("base64,")[1]??""}),a.onerror=()=>e(`${r.name} could not be read: ${a.error?.message}`),a.readAsDataURL(r)};let i=k("link","Open",()=>s.click());return{element:h("span","files",{role:"group","aria-label":"Game record"},k("link","Copy",()=>ue(n.get("_record")).then(e)),k("link","Download",()=>we(n.get("_record"),JSON.parse(n.get("_frame")).title)),i,s),open:i}}var me=[["Tab","Go to the table, the panel and the bar"],["\u2190 \u2192 \u2191 \u2193","On the table: choose a pile, or a card in it"],["Enter, Space","Pick up, or put down"],["Esc","Put the card back"]],W=class{element=h("div","help",{role:"dialog","aria-label":"How to play",tabindex:"0",hidden:""});button=k("round","?",()=>this.toggle());#t;#e;constructor(t,e){this.#t=t,this.#e=e,this.button.ariaLabel=this.button.title="Controls and keys"}toggle(){let{element:t}=this;if(t.hidden=!t.hidden,t.hidden)return this.#e();let e=this.#t(),s=nt(e).map(({key:a="",label:l})=>[dt(a),l]),i=[...me,...e.guide.keys,...s];e.mode==="replay"&&i.push(["PgUp, PgDn","Back and next, from the table too"]);let o=i.map(([a,l])=>h("div","",{},h("dt","",{},a),h("dd","",{},l))),r=k("button","Close",()=>this.toggle());t.replaceChildren(h("p","",{},e.guide.pointer),h("dl","",{},...o),r),t.focus({preventScroll:!0})}};var ge=4e3,j=class{element=h("div","notices",{role:"alert"});voice=h("div","unseen",{role:"log","aria-live":"polite"});#t={kernel:h("p"),storage:h("p"),unsaved:h("p"),passing:h("p")};#e=0;constructor(){for(let t of Object.values(this.#t))t.hidden=!0,this.element.append(t)}show(t,e){g(this.#t[t],e,()=>[e]),!(t!=="passing"||!e)&&(this.close(),this.#e=setTimeout(()=>this.show(t,""),ge))}announce(t){this.voice.append(h("p","",{},C(t))),this.voice.children.length>3&&this.voice.firstChild?.remove()}close(){clearTimeout(this.#e)}};function _t(n,t,e){let s=(i,o)=>k("step","",()=>e("steps",o));I(n,t?.items??[],(i,o)=>`step${o}`,s,(i,o,r)=>{i.textContent=o?"\u2713":String(r+1),i.ariaLabel=`Step ${r+1}${o?", done":""}`,i.ariaCurrent=r===t?.index?"step":null,i.classList.toggle("sw-done",o)})}function Nt(n,t,e){let s=A(n),i,o=([r])=>k("move","",()=>e("moves",r));I(n,t?.items??[],([r])=>`move${r}`,o,(r,[a,l,c,p])=>{let d=p>>1,f=h("small","",{},l>0?`${p&1?"or ":""}${l}. `:"");g(r,[l,c,p],()=>[f,...$(c)]),r.ariaLabel=`${d?"Variation, ":""}${l>0?`move ${l}, `:""}${C(c)}`,r.dataset.level=String(Math.min(d,2)),r.ariaCurrent=a===t?.index?"true":null,r.tabIndex=a===t?.index?0:-1,a===t?.index&&(i=r)}),i&&(s&&i.focus({preventScroll:!0}),xt(n,i,n.clientHeight/4))}var G=class{#t=h("input","",{type:"range",min:"0","aria-label":"Move"});#e=h("div","strip",{role:"img"});#i=h("div","legend",{"aria-hidden":"true"});element=h("div","timeline",{},this.#i,this.#e,this.#t);constructor(t){this.#t.oninput=()=>t("slider",this.#t.valueAsNumber)}show({pickers:{slider:t},strip:e},s){this.element.hidden=!t,t&&(this.#t.max=String(t.count-1),s||(this.#t.value=String(t.index)),this.#e.ariaLabel=this.#e.title=e?.words??"",g(this.#e,e?.cells,i=>(i.match(/(.)\1*/g)??[]).map(o=>h("span",o[0],{style:`flex:${o.length}`}))),g(this.#i,!!e,()=>["winnable","lost","unknown"].flatMap(i=>[h("span",i[0]),i])))}};var pt=6;function xe({title:n,head:t,rows:e,summary:s}){let i=t.map((o,r)=>{let a=e.map(l=>r?h("td","",{},l[r]):h("th","",{scope:"col"},l[0].replace("+",`
`)));return h("tr","",{},h("th","",{scope:"row"},o),...a)});return[h("table","",{"aria-label":n},...i),h("p","",{},s)]}var q=class{#t=h("div","title");#e=h("div","subtitle");#i=h("div","steps",{role:"group","aria-label":"Steps"});#s=h("div","text");#o=h("div","note");#n=h("progress","",{"aria-label":"Progress"});#r=h("div","offers");#a=h("div","tally");#c=h("div","log");#l=h("div","unseen");#h=h("div","words",{tabindex:"0",role:"group","aria-label":"Messages"});#d=h("div","moves",{role:"group","aria-label":"Moves"});#f=h("div","tools");#u=h("div","switches");#p;#w;constructor(t,e,s){this.#w=t,this.#p=new G(t),this.#h.append(this.#s,this.#o,this.#n,this.#r,this.#a,this.#c,this.#l);let i=h("div","heading",{},h("div","",{},this.#t,this.#e),e),o=h("div","settings",{},this.#f,this.#u,s),r=[i,this.#i,this.#h,this.#d,this.#p.element,o];this.element=h("div","panel",{},...r),this.element.onresize=()=>this.#m()}show(t,e){let s=this.#w,[i,o]=[this.#s.firstChild,this.#o.firstChild];g(this.#t,t.title,a=>[a]),g(this.#e,t.subtitle,$),g(this.#s,t.text,ht),g(this.#o,t.note,ht),g(this.#a,t.tally,xe),g(this.#c,t.mode==="play"&&t.log,a=>$(String(a))),g(this.#l,t.pointed,$),this.#o.dataset.tone=t.tone,this.#n.hidden=t.progress===null,t.progress?this.#n.value=t.progress:this.#n.removeAttribute("value"),L(this.#r,t.offers,s),L(this.#f,t.tools,s),e||Pt(this.#u,t.switches,s),_t(this.#i,t.pickers.steps,s),Nt(this.#d,t.pickers.moves,s),this.#p.show(t,e),(t.note&&o!==this.#o.firstChild||i!==this.#s.firstChild)&&this.#m()}#m(){let t=this.#o.hidden?this.#s:this.#o;if(this.element.scrollTop=0,t.hidden)return;let e=!this.#r.hidden&&t===this.#s&&t.lastElementChild||t,[s,i,o]=[this.element,e,t].map(a=>a.getBoundingClientRect()),r=o.bottom+this.#r.offsetHeight+(this.#r.hidden?pt:3*pt);this.element.scrollTop=Math.min(i.top-s.top-pt,r-s.bottom)}};var be=n=>new Date(n).toLocaleString("en",{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),U=class{element=h("div","sheet",{role:"dialog",tabindex:"-1",hidden:""});#t;#e;constructor(t,e){this.#t=t,this.#e=e}show(t,e){if(!t&&!this.element.hidden)for(let s of this.#e)s.animate({pointerEvents:["none","none"]},lt);g(this.element,t,({title:s,text:i,rows:o,close:r})=>{this.element.ariaLabel=s;let a=h("div","heading",{},h("div","title",{},s),this.#s([r])),l=h("ul","rows",{},...o.map(c=>this.#i(c)));return[a,h("p","subtitle",{},i),...o.length?[l]:[]]});for(let s of this.#e)s.inert!==!!t&&(s.inert=!!t);t&&e&&!A(this.element)&&this.element.focus({preventScroll:!0})}#i({title:t,detail:e,when:s,buttons:i}){let o=s?`${e} \xB7 ${be(s)}`:e,r=this.#s(i);r.role="group",r.ariaLabel=`${t}, ${o}`;let a=h("div","",{},h("strong","",{},t),h("div","subtitle",{},o));return h("li","",{},a,r)}#s(t){let e=h("div","offers");return L(e,t,this.#t),e}};function Bt(){let n="This board has lost touch with Python.";if(document.querySelector("body[data-voila], marimo-filename"))return{waiting:"Waiting for Python. If the board does not carry on soon, reload this page.",gone:`${n} Reload this page to carry on.`};let t=document.body.dataset.jpThemeName?"choose Run \u25B8 Run All Cells":"run all the cells";return{waiting:`Waiting for Python. If a cell is running, the board carries on when it ends. If the kernel was restarted, ${t}.`,gone:`${n} To carry on, ${t}.`}}var K=class{#t=Math.random().toString(36).slice(2,12);#e=0;#i=0;#s=[];#o=0;#n=!1;answered=!1;#r;#a;#c;constructor(t,e,s){this.#c=s,this.#r=t,this.#a=e}get waiting(){return this.#s.length>0}get overdue(){return this.#n}awaits(t,e){return this.#s.some(s=>s.do===t&&(!e||"id"in s&&s.id===e))}tell(t){this.#l(t)}send(t){if(this.#n&&this.#s.some(s=>s.do!=="hello")){for(let s of this.#s)this.#l(s);return!1}let e={...t,client:this.#t,n:++this.#e,shift:this.#i};return this.#l(e)?(this.#s.push(e),this.#h(),this.#c(),!0):!1}receive(t){this.#i=t.shift;let e=t.answered[this.#t]??0;this.answered||=e>0,!(this.waiting&&this.#s[0].n>e)&&(this.#s=this.#s.filter(s=>s.n>e),this.close(),this.#n=!1,this.#a(""),this.#h())}close(){clearTimeout(this.#o),this.#o=0}#l(t){try{return this.#r.send(t),!0}catch{return this.close(),this.#a(Bt().gone),!1}}#h(){!this.waiting||this.#o||(this.#o=setTimeout(()=>{this.#n=!0,this.#a(Bt().waiting)},1500))}};var J=class{element=h("div","counter");reset=k("link","",()=>this.#o());#t="";#e=!1;#i;constructor(t,e){this.#i=t,this.reset.onblur=()=>this.#n(!1),this.reset.onpointerleave=i=>i.pointerType==="mouse"&&this.#n(!1),this.reset.onkeyup=i=>i.key==="Escape"&&this.#n(!1),this.#n(!1),window.addEventListener("storage",()=>this.#s(),{signal:e});let s=i=>{i.detail.some(r=>r.startsWith(this.#t))&&this.#s()};window.addEventListener("solitaire-storage",s,{signal:e})}show(t){this.element.hidden=this.reset.hidden=!t,t!==this.#t&&(this.#t=t,this.#s())}#s(){if(!this.#t)return;let e=Object.keys(this.#i.read([this.#t])).map(a=>a.slice(this.#t.length).split("/")),[s,i]=["won","helped"].map(a=>e.filter(([l])=>l===a).length),o=new Set(e.map(([,a])=>a)).size,r=o?` (${Math.round(100*s/o)}%)`:"";this.element.textContent=`Won ${s} of ${o}${r}${i?`, ${i} with the solver's help`:""}`}#o(){this.#e&&this.#i.forget(this.#t),this.#n(!this.#e)}#n(t){this.#e=t,this.reset.textContent=t?"Really reset?":"Reset counter"}};var Y=class{#t="";#e=!1;#i=0;#s=0;#o;#n;#r;constructor(t,e,s){this.#o=t,this.#n=e,this.#r=s}follow(t){this.#e||=this.#n.answered,this.#e&&this.#a(JSON.parse(this.#r.get("_changes")));let e=JSON.stringify([t.wanted,t.readings]);e!==this.#t&&this.#n.send({do:"hello",value:this.#o.read(t.wanted)})&&(this.#t=e)}close(){clearTimeout(this.#s)}#a(t){let e=t.filter(([s])=>s>this.#i);!e.length||!this.#o.apply(e)||(this.#i=e[e.length-1][0],this.close(),this.#s=setTimeout(()=>this.#n.tell({stored:this.#i}),100))}};var N="solitaire-widget/",ye="This browser's storage is full, so games and progress are not being saved. You can play on.",ve="This browser blocks storage, so games and progress are not being saved. You can play on.",Q=class{#t;#e;constructor(t,e){this.#t=t?`${N}user/${encodeURIComponent(t)}/`:N,this.#e=e,t&&this.#o(()=>this.#s())}read(t){let e={};return this.#o(()=>{let s=Object.keys(localStorage);for(let i of t){let o=this.#i(i);for(let r of s)r.startsWith(o)&&(e[i+r.slice(o.length)]=localStorage[r])}}),e}apply(t){let e=this.#o(()=>{for(let[,s,i,o]of t)i===null||o&&localStorage.getItem(this.#i(o))!==null||localStorage.setItem(this.#i(s),i);for(let[,s,i]of t)i===null&&localStorage.removeItem(this.#i(s))});return e&&this.#e(""),window.dispatchEvent(new CustomEvent("solitaire-storage",{detail:t.map(([,s])=>s)})),e}write(t,e){this.apply([[0,t,e,""]])}forget(t){this.apply(Object.keys(this.read([t])).map(e=>[0,e,null,""]))}#i(t){return this.#t+t.replace("{page}",()=>location.pathname)}#s(){if(localStorage.getItem(this.#t)===null){for(let t of Object.keys(localStorage)){if(!t.startsWith(N)||t.startsWith(`${N}user/`))continue;let e=this.#t+t.slice(N.length);localStorage.getItem(e)===null&&localStorage.setItem(e,localStorage[t])}localStorage.setItem(this.#t,"")}}#o(t){try{return t(),!0}catch(e){return this.#e(e instanceof DOMException&&e.name==="QuotaExceededError"?ye:ve),!1}}};var Dt=`.sw-board {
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
  /* svh follows the window, but not a phone's address bar, which comes and goes as the page scrolls. */
  --sw-room: clamp(400px, 100svh - 160px, 720px);
  contain: layout style;
  position: relative;
  display: grid;
  /* Not 1fr: a flex box makes the board only as wide as it asks to be. */
  grid-template: "felt panel" minmax(0, 1fr) "bar bar" auto / minmax(0, 1120px) clamp(225px, 30%, 330px);
  box-sizing: border-box;
  width: 100%;
  max-width: 1120px;
  height: min(var(--sw-room), max(570px, var(--sw-width, 0px) * 0.9 - 133px));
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
  --sw-felt: min(var(--sw-width) * 0.98, max(340px, var(--sw-room) - 250px));
  grid-template: "felt" var(--sw-felt) "panel" minmax(0, 1fr) "bar" auto / minmax(0, 1120px);
  height: clamp(var(--sw-felt) + var(--sw-below) * 0.85, 100svh - 140px, var(--sw-felt) + var(--sw-below));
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
`;var Ht=`/* Buttons. */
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
  padding: 3px clamp(6px, 1.2%, 12px);
}
/* A menu gives way before the bar takes a second line. */
.sw-board:not(.sw-narrow) .sw-bar select {
  flex: 1 1 100px;
  max-width: max-content;
  text-overflow: ellipsis;
}
.sw-board .sw-offers .sw-button {
  min-height: 30px;
  padding: 3px 8px;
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
  flex: none;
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
`;var Ft=`.sw-help {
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
`;var Wt=`/* A replay's moves. */
.sw-moves {
  position: relative;
  flex: 1 1 0;
  min-height: 56px;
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
`;var jt=`/* Narrow: the panel is below the table, and short. */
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
.sw-narrow .sw-panel .sw-words {
  gap: 6px;
  flex: 1 0 auto;
  min-height: 90px;
  font-size: 13.5px;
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
`;var Gt=`/* The panel. When it is crowded the words keep their room, and what is below them scrolls away. */
.sw-panel {
  grid-area: panel;
  display: flex;
  flex-direction: column;
  gap: 8px;
  min-height: 0;
  padding: 12px 14px 8px;
  overflow-y: auto;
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
  flex: 1 0 0;
  flex-direction: column;
  gap: 8px;
  margin: 0 -4px;
  padding: 3px 4px;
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
/* In view even under words that are too long for the panel. */
.sw-offers {
  position: sticky;
  bottom: 0;
  background: var(--sw-paper);
  box-shadow: 0 3px 0 5px var(--sw-paper);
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
`;var qt=`/* A list over the board. */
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
`;var Ut=`/* The table. */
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
  /* The strip below is the counter's, where no column can reach it. */
  inset: 0 0 18px;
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
  inset: auto 14px 3px;
  line-height: 15px;
  white-space: nowrap;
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
`;var Kt=[Dt,Ut,Gt,Ht,Wt,Ft,qt,jt].join("");var V=class{picked;#t;#e;#i;constructor(t,e,s,i){this.frame=t,this.#t=e,this.#e=s,this.#i=i}get targets(){return this.picked?this.targetsOf(this.picked):[]}targetsOf(t){return this.frame.targets[b(t)]??[]}follow(t){let{picked:e}=this,s=t.piles.find(({id:o})=>o===e?.pile.id),i=e&&s&&t.deal===this.frame.deal&&{pile:s,index:e.index};this.frame=t,this.picked=i&&b(i)===b(e)&&this.mayPick(i)?i:void 0}mayPick({pile:t,index:e}){return!this.frame.pointing&&D(t.cards[e])}pick(t){t!==this.picked&&(this.picked=t,this.#i())}tap(t){let{pile:e,index:s}=t,{picked:i}=this,o=s===E(e).index,r=b(t)&&!o&&!this.mayPick(t);i&&i.pile.id!==e.id&&!r&&!(e.button&&o)?this.drop(i,e.id):e.button||!this.mayPick(t)?(this.pick(),this.#t({do:"tap",pile:e.id,card:b(t)})):i?.index===s?this.putBack():(this.pick(t),this.#s(t))}drop(t,e){return this.pick(),this.#t({do:"drop",pile:e,card:b(t)})}putBack(){this.picked&&this.#e("Put back."),this.pick()}#s(t){let e=t.pile.cards.length-t.index-1,i=this.frame.piles.filter(({id:o})=>this.targets.includes(o)).map(({words:o})=>o.split(":")[0].toLowerCase()).join(" or ");this.#e(`Picked up ${F(b(t))}${e?` and ${e} more`:""}.${i&&` It can go to ${i}.`}`)}};function ft(n,[t,e,s,i],[o,r],a){let l=[t-o,e-r,s-t,i-e].map(c=>c*a);T(n,"style",`left:${l[0]}px;top:${l[1]}px;width:${l[2]}px;height:${l[3]}px`)}var X=class{element=h("div","piles",{role:"toolbar","aria-label":"Card table. Press question mark for the keys."});#t="";#e=0;#i={scale:1,left:0};#s;#o;constructor(t,e){this.#s=t,this.#o=e}get cursor(){let{piles:t}=this.#s.frame,{pile:e,index:s}=E(t.find(({id:i})=>i===this.#t)??t[0]);return{pile:e,index:e.cards[s-this.#e]?s-this.#e:s}}show(t,e){this.#i=t,e&&(this.#e=0);let{cursor:s}=this,{scale:i,left:o}=t,r=({id:a})=>{let l=h("button","pile",{type:"button"},h("span","grip"),h("span","cursor"));return l.onfocus=()=>this.#t===a||this.#r(a,0),l.onclick=c=>c.detail||c.pointerType||this.#a(a),l};I(this.element,this.#s.frame.piles,({id:a})=>a,r,(a,l)=>{let c=O({pile:l,index:-1}),p=l.cards.findIndex(D);ft(a,c,[-o/i,0],i),ft(a.children[0],p<0?[0,0,0,0]:O({pile:l,index:p}),c,i),ft(a.children[1],O(l===s.pile?s:E(l)),c,i),T(a,"aria-label",C(l.words)),T(a,"tabindex",l===s.pile?"0":"-1")})}focus(t=this.cursor.pile){this.#r(t.id,0),this.element.children[this.#s.frame.piles.indexOf(t)].focus({preventScroll:!0})}key(t){let e=this.#s,{piles:s}=e.frame,i=s.find(({id:o})=>o===({d:"stock",w:"waste"}[t]??t));if(i)this.focus(i),this.#a(i.id);else if(t==="f"){let o=e.picked??this.cursor;b(o)&&!e.frame.pointing&&e.drop(o,null)}else if(t==="escape"&&e.picked)e.putBack();else return A(this.element)&&this.#n(t);return!0}#n(t){let{piles:e}=this.#s.frame,{pile:s,index:i}=this.cursor,o=e.indexOf(s),r={arrowleft:o-1,arrowright:(o+1)%e.length,home:0,end:-1}[t],a={arrowup:1,arrowdown:-1}[t];if(r!==void 0&&this.focus(e.at(r)),!a)return r!==void 0;let l=s.cards[i-a];if(l?.[1]&&(l[2]!==s.cards[i][2]||l[3]!==s.cards[i][3]))this.#r(s.id,this.#e+a),this.#o(F(l[1]));else{let p=e.filter(({y:d})=>(s.y-d)*a>0);this.focus(p.sort((d,f)=>Math.abs(d.x-s.x)-Math.abs(f.x-s.x))[0])}return!0}#r(t,e){[this.#t,this.#e]=[t,e],this.show(this.#i,!1)}#a(t){this.#t!==t&&this.#r(t,0);let e=this.#s,{picked:s}=e;if(s&&s.index===E(s.pile).index){let{pile:i}=s,o=i.cards.findLastIndex((r,a)=>e.targetsOf({pile:i,index:a}).includes(t));o>=0&&e.pick({pile:i,index:o})}e.tap(this.cursor)}};function Jt(n){let[t,e]=n.size,s=n.piles.flatMap(r=>r.cards.map(([,a])=>a)),i=s.map((r,a)=>({code:s[a*15%s.length],sideways:(Math.random()-.5)*t*1.5,peak:(.65+Math.random()*.4)*e,spin:(Math.random()-.5)*12})),o=performance.now();return(r,a)=>(i.forEach(({code:l,sideways:c,peak:p,spin:d},f)=>{let u=(a-o-f*32)/1900;u<=0||u>=1||(r.pen.globalAlpha=Math.min(1,10*u,10*(1-u)),r.tumbling(l,t/2+c*u,e+60-p*4*u*(1-u),d*u,.75))}),r.pen.globalAlpha=1,a<o+i.length*32+1900)}var Yt=n=>Math.max(0,Math.min(1,n)),Z=class{cards=new Map;#t=[];#e=[];#i;#s=new Set;get busy(){return!!(this.#i||this.#e.length)}head(t,e){let s=JSON.stringify(this.#t);if(this.#t=t.piles.flatMap(r=>r.cards.map(([a,l,c,p],d)=>[a,l,c,p,d])),!e.length&&s===JSON.stringify(this.#t))return;let i=e.length+this.#e.length+1,o=i<=6?220:Math.max(60,1320/i);for(let r of this.#e)r.time=Math.min(r.time,o);this.#e.push(...[...e,this.#t].map(r=>({points:r,time:o,stagger:0})))}deal(t){let{x:e,y:s}=t.piles[0];this.snap();for(let i of this.cards.values())Object.assign(i,{code:"",x:e,y:s});this.#e=[...t.steps,this.#t].map((i,o)=>({points:[...i].sort((r,a)=>r[4]-a[4]||r[2]-a[2]),time:220,stagger:o?0:14}))}snap(){this.#e=[],this.#i=void 0;for(let t of this.#t)this.#s.has(t[0])||this.#r(t)}hold(t,e,s){t.forEach(([i,o,r,a],l)=>{this.#s.add(i),this.cards.set(i,{code:o,x:r+e,y:a+s,z:2*1e3+l,width:1,moving:!0})})}release(){this.#s.size&&(this.#s.clear(),this.#e.push({points:this.#t,time:220,stagger:0}))}advance(t){for(;this.busy;){this.#i??=this.#o(t-12);let{start:e,leg:s,flights:i}=this.#i;if(i.forEach(([o,r],a)=>{this.#n(o,r,Yt((t-e-a*s.stagger)/s.time))}),i.length&&t<e+s.time+i.length*s.stagger)return;this.#i=void 0}}#o(t){let e=this.#e.shift(),s=[];for(let i of e.points){let[o,r,a,l]=i,c=this.cards.get(o);this.#s.has(o)||(c&&(c.code!==r||c.x!==a||c.y!==l)?s.push([c,i]):this.#r(i))}return{start:t,leg:e,flights:s}}#n(t,e,s){let[i,o,r,a,l]=e;if(s===0||this.#s.has(i))return;if(s===1)return this.#r(e);let c=1-(1-s)**3,p=t.z>=1e3||Math.hypot(r-t.x,a-t.y)>100,d=t.code===o?1:p?s:Yt((s-.25)/.75);this.cards.set(i,{code:d<.5?t.code:o,x:t.x+(r-t.x)*c,y:t.y+(a-t.y)*c,z:p?1e3+l:l,width:Math.abs(Math.cos(Math.PI*d)),moving:!0})}#r([t,e,s,i,o]){this.cards.set(t,{code:e,x:s,y:i,z:o,width:1,moving:!1})}};var Qt="#ffc933",Ce="#7df0ff",Le="#ff7a66",tt=class{#t;#e=new z(1);#i=0;#s=15;constructor(t){this.#t=t,this.pen=rt(t)}resize(t,e,{scale:s,left:i}){let o=window.devicePixelRatio,[r,a]=[Math.round(t*o),Math.round(e*o)];(this.#t.width!==r||this.#t.height!==a)&&(Object.assign(this.#t,{width:r,height:a}),Object.assign(this.#t.style,{width:`${r/o}px`,height:`${a/o}px`})),this.#e.scale!==s*o&&(this.#e=new z(s*o)),this.#i=i*o,this.#s=Math.max(16,Math.min(26,10/s))}paint(t,e,{atRest:s,picked:i,targets:o}){let{pen:r}=this;r.resetTransform(),r.clearRect(0,0,this.#t.width,this.#t.height);for(let{symbol:d,caption:f,x:u,y:m}of t.piles)this.#n(this.#e.place(d),u,m,1),f&&this.#n(this.#e.caption(f,this.#s),u-12,m+138,1);let a=new Set(t.piles.flatMap(d=>d.cards.filter(vt).map(([f])=>f))),l=[...e].sort(([,d],[,f])=>d.z-f.z),c=new Map(l.filter(([,d])=>!d.moving).map(([d,{x:f,y:u}])=>[`${f},${u}`,d])),p=d=>{for(let[f,{code:u,x:m,y:x,z:S,width:R,moving:P}]of l)S>=1e3!==d||!P&&c.get(`${m},${x}`)!==f||(this.#n(this.#e.card(u),m,x,R),a.has(f)&&!P&&this.#r([m+2,x+2,m+100-2,x+138-2],"#24478f",0,.25))};if(p(!1),s)for(let d of t.rings)this.#r(d,t.tone==="bad"?Le:Qt,5,.16);for(let d of t.piles)o.includes(d.id)&&this.#r(O(E(d)),Ce,6,.2);if(i&&this.#r(i,"#2f7bff",6,.16),s)for(let[d,f]of t.arrows)this.#a(d,f);p(!0)}tumbling(t,e,s,i,o){let r=this.#e.card(t);this.#o(),this.pen.translate(e,s),this.pen.rotate(i),this.pen.scale(o/this.#e.scale,o/this.#e.scale),this.pen.drawImage(r,-r.width/2,-r.height/2)}#o(){let{scale:t}=this.#e;this.pen.setTransform(t,0,0,t,this.#i,0),this.pen.beginPath()}#n(t,e,s,i){let{scale:o,margin:r}=this.#e,a=Math.round(this.#i+e*o)-r+t.width*(1-i)/2;this.pen.resetTransform(),this.pen.drawImage(t,a,Math.round(s*o)-r,t.width*i,t.height)}#r([t,e,s,i],o,r,a){let{pen:l}=this;this.#o(),l.roundRect(t-2,e-2,s-t+4,i-e+4,9),Object.assign(l,{fillStyle:o,strokeStyle:o,lineWidth:r,globalAlpha:a}),l.fill(),l.globalAlpha=1,r&&l.stroke()}#a(t,e){let{pen:s}=this,[i,o]=[(t[0]+t[2])/2,(t[1]+t[3])/2],[r,a]=[(e[0]+e[2])/2-i,(e[1]+e[3])/2-o],l=Math.max(Math.hypot(r,a)-10,30);this.#o(),s.translate(i,o),s.rotate(Math.atan2(a,r));let c=new Path2D(`M0 4L${l-28} 7l-3 12L${l} 0l-31-19 3 12L0-4Z`);Object.assign(s,{fillStyle:Qt,strokeStyle:"#5c4200",lineWidth:2,lineJoin:"round",globalAlpha:.92}),s.fill(c),s.stroke(c),s.globalAlpha=1}};var Vt=matchMedia("(prefers-reduced-motion: reduce)"),et=class{element=h("div","table");motion=new Z;dragging=!1;#t=h("canvas","",{"aria-hidden":"true"});#e=new tt(this.#t);#i=[0,0];#s;#o=0;#n=!1;#r;#a;#c;#l;constructor(t,e,s,i){this.#a=t,this.#c=e,this.#l=i,this.#s=at(t,0,0),this.hand=new V(t,o=>e.send(o),s,()=>this.repaint()),this.piles=new X(this.hand,s),this.element.append(this.#t,this.piles.element)}get scale(){return this.#s.scale}unitsOf({clientX:t,clientY:e}){let{left:s,top:i}=this.element.getBoundingClientRect();return[(t-s-this.#s.left)/this.scale,(e-i)/this.scale]}show(t){let e=this.#a,s=t.shift!==e.shift,i=t.deal!==e.deal,o=this.#h(t,s);this.motion.head(o,t.shift===e.shift+1?o.steps:[]),i&&this.motion.release(),i&&t.mode==="play"?this.motion.deal(o):i&&this.motion.snap(),s&&(this.#r=void 0,this.#n=!!t.banner&&!i&&t.mode!=="replay"),this.settle()}resize(){let t=!this.#i[0];this.#i=[this.element.clientWidth,this.element.clientHeight];let e=this.#h(this.#a,!1);this.motion.head(e,[]),this.motion.snap(),t&&e.mode==="play"&&e.shift===1&&this.motion.deal(e),this.repaint()}settle(){!this.dragging&&!this.#c.awaits("drop")&&this.motion.release(),this.repaint()}hurry(){this.#r=void 0,this.motion.snap(),this.repaint()}repaint(){this.#o||=requestAnimationFrame(t=>this.#d(t))}close(){cancelAnimationFrame(this.#o)}#h(t,e){let[s,i]=this.#i;return this.#a=t,this.#s=at(t,s,i),this.#e.resize(s,i,this.#s),this.hand.follow(this.#s.frame),this.piles.show(this.#s,e),this.#s.frame}#d(t){let{motion:e,hand:s}=this,{frame:i}=this.#s;this.#o=0,Vt.matches&&e.snap(),e.advance(t);let o=!e.busy,r=s.picked&&!this.dragging?O(s.picked):void 0;this.#e.paint(i,e.cards,{atRest:o,picked:r,targets:s.targets}),o&&this.#n&&(this.#n=!1,this.#r=Vt.matches?void 0:Jt(i)),this.#r?.(this.#e,t)===!1&&(this.#r=void 0),(!o||this.#r)&&this.repaint(),this.#l(i,o)}};function Re({model:n,el:t}){let e,s=()=>{!e&&n.get("_frame")&&(e=Pe(n,t))};return n.on("change:_frame",s),s(),()=>{n.off("change:_frame",s),e?.()}}function Pe(n,t){let e=new AbortController,s=JSON.parse(n.get("_frame")),i=0,o=new j,r=new K(n,w=>o.show("kernel",w),()=>y.setAttribute("data-state","waiting")),a=new Q(s.user,w=>o.show("storage",w)),l=new Y(a,r,n),c=(w,v)=>{let te=s.bar.some(mt=>mt.id===w&&"repeats"in mt);v===void 0&&!te&&r.awaits("press",w)&&!r.overdue||(typeof v=="boolean"&&a.write(`setting/${w}`,v?"on":"off"),r.send({do:"press",id:w,value:v}))},p=new et(s,r,w=>o.announce(w),Zt),d=new J(a,e.signal),f=zt(n,r,w=>o.show("passing",w)),u=new W(()=>s,st),m=h("span","files"),x=h("div","footer",{},m,d.reset,f.element),S=new q(c,u.button,x),R=h("div","bar",{role:"group","aria-label":"Controls"}),P=h("div","banner",{hidden:""}),ut=h("div","felt",{},d.element,p.element,P,o.element),wt=new U(c,[ut,S.element,R]),Xt=[ut,S.element,R,u.element,wt.element,o.voice],y=h("div","board",{role:"group",tabindex:"-1"},...Xt);t.append(h("style","",{},Kt),y);function st(w){s.mode==="replay"?y.focus({preventScroll:!0}):p.piles.focus(w)}function Zt(w,v){g(P,v&&w.banner,()=>[w.banner]),y.dataset.revision=String(w.revision),y.dataset.state=r.waiting?"waiting":v?"rest":"moving",!(!v||w.tick===null||i||r.awaits("tick"))&&(i=setTimeout(()=>{i=0,r.send({do:"tick"})},w.tick))}function it(){let w=s,v=A(y);s=JSON.parse(n.get("_frame")),r.receive(s),l.follow(s),o.show("unsaved",s.unsaved),(s.shift!==w.shift||s.tick===null)&&(clearTimeout(i),i=0),T(y,"data-mode",s.mode),T(y,"aria-label",`Solitaire: ${s.title}`),p.show(s),S.show(s,r.awaits("press")),L(R,s.bar,c),L(m,s.links,c,"link"),wt.show(s.sheet,v),d.show(s.counter??""),x.hidden=!s.files,f.open.hidden=s.files!=="open",v&&(!A(y)||w.sheet&&!s.sheet)&&st(),v&&s.said!==w.said&&o.announce(s.say),s.shift!==w.shift&&t.getRootNode()instanceof ShadowRoot&&(n.set("_seen",s.shift),n.save_changes())}return bt(y,p,u,c),St(p,w=>{p.element.classList.add("sw-touched"),st(w?.pile)}),y.onkeyup=()=>p.element.classList.remove("sw-touched"),Ot(t,y,p.element,()=>p.resize(),e.signal),n.on("change:_frame",it),it(),()=>{n.off("change:_frame",it),e.abort(),clearTimeout(i);for(let w of[r,l,p,o])w.close();t.replaceChildren()}}var yi={render:Re};export{yi as default};
