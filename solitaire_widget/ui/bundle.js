function h(n,t="",e={},...s){let i=document.createElement(n);t&&(i.className=`sw-${t}`);for(let[o,r]of Object.entries(e))i.setAttribute(o,r);return("tabindex"in e||["button","input","select"].includes(n))&&i.setAttribute("data-lm-suppress-shortcuts","true"),i.append(...s),i}function v(n,t,e){let s=h("button",n,{type:"button"},t);return s.onclick=e,at(s),s}function at(n){let t=n.onclick;n.onclick=e=>e.detail>1||t?.call(n,e),n.onkeydown=e=>!(e.repeat&&e.key==="Enter")}function k(n,t,e){n.getAttribute(t)!==e&&n.setAttribute(t,e)}var bt=new WeakMap;function x(n,t,e){let s=JSON.stringify(t??"");bt.get(n)!==s&&(bt.set(n,s),n.hidden=!t,n.replaceChildren(...t?e(t):[]))}function I(n,t,e,s,i){let o=t.map(e),r=new Map;for(let a of[...n.children])o.includes(a.dataset.id??"")?r.set(a.dataset.id,a):a.remove();t.forEach((a,l)=>{let c=r.get(o[l])??s(a,l);k(c,"data-id",o[l]),n.children[l]!==c&&n.insertBefore(c,n.children[l]??null),i(c,a,l)}),n.hidden=!t.length}function A(n){return n.matches(":focus-within")}function yt(n,t,e=4){let[s,i]=[n,t].map(o=>o.getBoundingClientRect());n.scrollTop+=Math.min(i.top-s.top-e,Math.max(0,i.bottom-s.bottom+e))}var re={pageup:"arrowleft",pagedown:"arrowright"};function lt({bar:n,tools:t,offers:e}){return[...n,...t,...e].filter(s=>"key"in s)}function ae({key:n,code:t,shiftKey:e}){let[,s,i]=t.match(/^(Key|Digit)(.)$/)??[];return((s==="Key"?/^[^ -~]+$/.test(n):s==="Digit"&&!e)?i:n).toLowerCase()}function vt(n,t,e,s){let i=(r,a)=>{let{frame:l}=t.hand,c=(l.sheet?[l.sheet.close]:lt(l)).find(p=>p.key===r);return c&&(!a||c.repeats)&&s(c.id),!!c},o=r=>{let{ctrlKey:a,metaKey:l,altKey:c,shiftKey:p,repeat:f,target:u}=r,d=ae(r);return c?!1:a||l?["z","y"].includes(d)&&i(p?"y":d,f):t.hand.frame.sheet?i(d,f):d==="?"||d==="escape"&&!e.element.hidden?(f||e.toggle(),!0):u instanceof Element&&u.matches("select, [type=range], .sw-help")&&d.length>1&&d!=="escape"?!1:t.piles.key(d,f)||i(re[d]??d,f)};n.onkeydown=r=>{r.key!=="Tab"&&(r.stopPropagation(),t.element.classList.remove("sw-touched"),o(r)&&r.preventDefault())}}function kt(n,t,e){let s=SOLITAIRE_ART.palettes[e];for(let i of SOLITAIRE_ART.parts[t==="suit"?`suit-${e}`:t]){if(typeof i[1]=="number"){let[l,c,p,f]=i;n.save(),n.transform(f,0,0,f,c,p),kt(n,l,e),n.restore();continue}let o=new Path2D(i[0]),[r,a]=[i[1],String(i[2])].map(l=>s[l]??l);r&&(n.fillStyle=r,n.fill(o)),a&&(n.strokeStyle=a,n.lineWidth=i[3],n.stroke(o))}}function ct(n){return n.getContext("2d")}var R=class{#t=new Map;constructor(t){this.scale=t,this.margin=Math.ceil(6*t)}card(t){return this.#e(t?`face-${t[0]}`:"back",t.slice(1,2),!0)}place(t){return this.#e(`place-${t}`,"",!1)}caption(t,e){return this.#s(`${e} ${t}`,124,30,s=>{let i=`600 ${e}px system-ui, sans-serif`;Object.assign(s,{font:i,fillStyle:"#fff",textAlign:"center",textBaseline:"middle"}),s.fillText(t,100/2+12,15,124)})}#e(t,e,s){return this.#s(t+e,100,138,i=>{i.lineCap=i.lineJoin="round",s&&(i.shadowColor="#00000066",i.shadowBlur=3.5*this.scale,i.shadowOffsetY=.5*this.scale,i.roundRect(1,1,98,136,8),i.fill(),i.shadowColor="transparent"),kt(i,t,e)})}#s(t,e,s,i){let o=this.#t.get(t);if(o)return o;let{scale:r,margin:a}=this;o=document.createElement("canvas"),o.width=Math.ceil(e*r)+2*a,o.height=Math.ceil(s*r)+2*a;let l=ct(o);return l.setTransform(r,0,0,r,a,a),i(l),this.#t.set(t,o),o}};var le=1.5,ce=28,[he,pe,de]=[1,2,4],H=n=>!!(n&&n[4]&he),Tt=n=>!!(n[4]&pe),Mt=n=>!!(n[4]&de),L=n=>({pile:n,index:n.cards.length-1}),M=({pile:n,index:t})=>n.cards[t]?.[1]??"";function ht(n,t,e){let[s,i]=n.size,o=Math.max(Math.min(t/s,e/i),.05),r=Math.min(...n.piles.filter(u=>u.fanned).map(u=>u.y),i),a=Math.max(1,Math.min(le,(e/o-r-138)/(i-r-138))),l=u=>u>r?r+(u-r)*a:u,c=([u,d,w,m,b])=>[u,d,w,l(m),b],p=([u,d,w,m])=>[u,l(d),w,m-d<138?l(m):l(m-138)+138];return{frame:{...n,piles:n.piles.map(u=>({...u,y:l(u.y),cards:u.cards.map(c)})),waypoints:n.waypoints.map(u=>u.map(c)),arrows:n.arrows.map(([u,d])=>[p(u),p(d)]),highlights:n.highlights.map(p)},scale:o,left:Math.max(0,(t-s*o)/2)}}function T({pile:n,index:t}){let[,,e,s]=n.cards[t]??[0,"",n.x,n.y],[,,i,o]=n.cards.at(-1)??[0,"",n.x,n.y];return[e,s,i+100,o+138]}function Ot(n){let[t,e,s,i]=T({pile:n,index:-1}),{reach:o}=n;return[t-o[0],e-o[1],s+o[2],i+o[3]]}function St(n){return[...n.piles].sort((t,e)=>(e.layer??0)-(t.layer??0))}function F(n,t,e){let s=([c,p,f,u])=>t>=c&&t<f&&e>=p&&e<u,i=St(n),o=i.find(({cards:c})=>c.some(([,,p,f])=>s([p,f,p+100,f+138])))??i.find(c=>s(T({pile:c,index:-1})))??i.find(c=>s(Ot(c)));if(!o)return;let[r,a]=[Math.max(t,o.x),Math.max(e,o.y)],l=o.cards.findLastIndex(c=>r>=c[2]&&a>=c[3]);return{pile:o,index:l,below:e>T({pile:o,index:l})[3]+ce}}function At(n,t,e,s){let i=(l,c)=>[Math.max(l[0],c[0]),Math.max(l[1],c[1]),Math.min(l[2],c[2]),Math.min(l[3],c[3])],o=([l,c,p,f])=>Math.max(0,p-l)*Math.max(0,f-c),r,a=0;for(let l of St(n)){let c=i(Ot(l),[e,s,e+100,s+138]),f=n.piles.filter(d=>d.cards.length&&(d.layer??0)>(l.layer??0)).reduce((d,w)=>d+o(i(c,T({pile:w,index:-1}))),0),u=(o(c)-f)*(n.targets[t]?.includes(l.id)?3:1);u>a&&([r,a]=[l,u])}return r}var pt=400,fe=10;function $t(n,t){let{element:e,hand:s,motion:i}=n,o,r={code:"",time:0,pile:"",played:!1,x:0,y:0},a=()=>{o=void 0,n.dragging&&(n.dragging=!1,n.settle())},l=({x:c,y:p},f)=>{let u=F(s.frame,c,p),d=u?.pile.id??"",w=f-r.time<pt;if(w&&r.played&&(d===r.pile||Math.hypot(c-r.x,p-r.y)<fe))return;let m=u?.pile.tap==="pick"&&s.mayPick(u)?M(u):"",b=!!m&&m===r.code&&w,S=s.targets.includes(d)||u?.pile.tap==="play";r={code:b||S?"":m,time:f,pile:d,played:S,x:c,y:p},!u||u.below&&!s.targets.includes(u.pile.id)?s.putBack():b?s.drop(u,null):s.tap(u)};e.onpointerdown=c=>{if(c.button||!c.isPrimary)return;c.preventDefault(),e.setPointerCapture(c.pointerId),n.hurry();let[p,f]=n.unitsOf(c);o={id:c.pointerId,x:p,y:f,spot:F(s.frame,p,f)},t(o.spot)},e.onpointermove=c=>{let[p,f]=n.unitsOf(c);if(o?.id!==c.pointerId){let w=F(s.frame,p,f),m=w&&!w.below&&(w.pile.tap!=="pick"||s.frame.pointing);e.style.cursor=m?"pointer":w&&!w.below&&s.mayPick(w)?"grab":"";return}let[u,d]=[p-o.x,f-o.y];if(!n.dragging){if(!(Math.hypot(u,d)*n.scale>(c.pointerType==="mouse"?5:9))||!o.spot||o.spot.below||!s.mayPick(o.spot))return;n.dragging=!0,s.pick(o.spot),s.follow(s.frame)}if(!s.picked)return a();i.hold(s.picked.pile.cards.slice(s.picked.index),u,d),n.repaint()},e.onpointerup=c=>{if(o?.id!==c.pointerId)return;let{picked:p}=s;if(!n.dragging)l(o,c.timeStamp);else if(p){let[f,u]=n.unitsOf(c),[,d,w,m]=p.pile.cards[p.index],b=At(s.frame,d,w+f-o.x,m+u-o.y);b&&b.id!==p.pile.id?s.drop(p,b.id):s.pick()}a()},e.onpointercancel=()=>{n.dragging&&s.pick(),a()}}function Et(n,t,e){return(s,i)=>{let o=e().bar.some(r=>r.id===s&&"repeats"in r);i===void 0&&!o&&n.awaits("press",s)&&!n.overdue||(typeof i=="boolean"&&t.write(`setting/${s}`,i?"on":"off"),n.send({do:"press",id:s,value:i}))}}var It=matchMedia("(max-height: 720px) and (orientation: landscape)");function ue(n){let t=document.body.dataset.jpThemeLight;if(t)return t==="false";let[e,s,i]=(getComputedStyle(n).color.match(/[\d.]+/g)??[]).map(Number);return e+s+i>384}function Lt(n,t,e,s,i){let o=()=>t.classList.toggle("sw-dark",ue(n)),r=()=>{let f=t.offsetWidth;f&&(t.style.setProperty("--sw-width",`${f}px`),t.style.setProperty("--sw-below",`${f<340?400:f<440?330:260}px`),t.classList.toggle("sw-narrow",f<(It.matches?480:580)))},a=0,l=new ResizeObserver(()=>{cancelAnimationFrame(a),a=requestAnimationFrame(()=>{o(),r(),e.clientWidth&&(s(),t.querySelector(".sw-panel")?.dispatchEvent(new Event("resize")))})}),c=()=>{let f=()=>{s(),c()};matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change",f,{once:!0,signal:i})},p=new MutationObserver(o);for(let f of[document.body,document.documentElement])p.observe(f,{attributes:!0});l.observe(e),It.addEventListener("change",r,{signal:i}),c(),i.addEventListener("abort",()=>{cancelAnimationFrame(a),l.disconnect(),p.disconnect()})}var Ct=/(?<![\p{L}\d])(10|[2-9TJQKA])([♣♦♥♠])[\ufe0e\ufe0f]?(?:_[2-8])?(?![\p{L}\d])/gu,dt=/\\([*♣♦♥♠])/g,we=/\\\*|\*+/g,_t=/[\p{N}\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}]/u,me=8,Rt="\u2663\u2666\u2665\u2660",ge=["clubs","diamonds","hearts","spades"],xe="ace two three four five six seven eight nine ten jack queen king".split(" ");function W(n){return`${n[0]==="T"?10:n[0]}${Rt["CDHS".indexOf(n[1])]}`}function Pt(n){let t=[],e=[],s=0;for(let{0:i,index:o}of n.matchAll(we)){if(i[0]!=="*"||i.length>3)continue;t.push(n.slice(s,o)),s=o+i.length;let[r,a]=[n[o-1]??" ",n[s]??" "],l=i.length;for(;l&&/\S/.test(r)&&!_t.test(a)&&e.length;){let c=e.filter(u=>t[u]==="*".repeat(l)).pop()??e[e.length-1],p=String(t[c]),f=Math.min(l,p.length,2);if(l!==p.length&&l<3&&p.length<3)break;t.push({tag:f===2?"strong":"em",pieces:t.splice(c+1)}),t[c]=p.slice(f),e.length=e.indexOf(c)+(t[c]?1:0),l-=f}l===i.length&&/\S/.test(a)&&!_t.test(r)&&r!==")"&&e.push(t.length)>me&&e.shift(),t.push("*".repeat(l))}return t.push(n.slice(s)),t}function zt(n){return n.map(t=>typeof t=="string"?t:zt(t.pieces)).join("")}function Dt(n,t){return`${xe["A23456789TJQK".indexOf(n.replace("10","T"))]} of ${ge[Rt.indexOf(t)]}`}function _(n){return zt(Pt(n)).replace(Ct,(t,e,s)=>Dt(e,s)).replace(dt,"$1").replaceAll("\u2192"," to ").replaceAll("\u2191"," to its foundation")}function be([,n,t]){let e=`${n==="T"?10:n}${t}\uFE0E`,s="\u2666\u2665".includes(t)?"red":"black";return h("span",s,{role:"img","aria-label":Dt(n,t)},e)}function $(n){let t=[],e=0;for(let s of n.matchAll(Ct))t.push(n.slice(e,s.index).replace(dt,"$1"),be(s)),e=s.index+s[0].length;return[...t,n.slice(e).replace(dt,"$1")]}function Bt(n,t){let e=h(n),s="",i=()=>{for(let o of $(s))o&&e.append(o);s=""};for(let o of t)typeof o=="string"?s+=o:(i(),e.append(Bt(o.tag,o.pieces)));return i(),e}function ft(n){return n.split(/\n\s*\n/).map(t=>Bt("p",Pt(t)))}var ye={first:"M5 5h2.5v14H5zM19 5v14L8.5 12z",back:"M16 5v14L5.5 12z",next:"M8 5v14l10.5-7z",last:"M16.5 5H19v14h-2.5zM5 5v14l10.5-7z"};function ve(n){let[t,e]=["svg","path"].map(s=>document.createElementNS("http://www.w3.org/2000/svg",s));return t.setAttribute("viewBox","0 0 24 24"),t.setAttribute("aria-hidden","true"),e.setAttribute("d",ye[n]),t.append(e),t}function ut(n){return{...{arrowleft:"\u2190",arrowright:"\u2192",arrowup:"\u2191",arrowdown:"\u2193",escape:"Esc",z:"Ctrl+Z",y:"Ctrl+Y"}}[n]??n[0].toUpperCase()+n.slice(1)}function E(n,t,e,s="button"){I(n,t,({id:o})=>o,o=>{if("items"in o){let a=h("select","button",{"aria-label":o.label});return a.onchange=()=>e(o.id,a.selectedIndex),a}let r=h("button",s,{type:"button"});return r.onclick=()=>r.ariaDisabled==="true"||e(o.id),o.repeats||at(r),r},(o,r)=>{if("items"in r){x(o,r.items,a=>a.map(l=>h("option","",{},l))),o.selectedIndex=r.index;return}x(o,r.label,a=>r.icon?[ve(r.icon)]:$(a)),k(o,"aria-disabled",String(!r.enabled)),k(o,"aria-label",_(r.label)),k(o,"title",r.key?`${r.label} (${ut(r.key)})`:""),o.classList.toggle("sw-main",!!(r.main&&r.enabled))})}function Nt(n,t,e){I(n,t,({id:i})=>i,({id:i,label:o})=>{let r=h("input","",{type:"checkbox",role:"switch"});return r.onchange=()=>e(i,r.checked),h("label","switch",{},r,o)},(i,{on:o})=>{i.firstChild.checked=o})}var ke=6e6;function Te(n){let t=!1,e=s=>{s.clipboardData?.setData("text/plain",n),s.preventDefault(),s.stopImmediatePropagation(),t=!0};return window.addEventListener("copy",e,!0),document.execCommand("copy"),window.removeEventListener("copy",e,!0),t}async function Me(n){try{await navigator.clipboard.writeText(n)}catch{if(!Te(n))return"This page may not use the clipboard. Use Download instead."}return"Copied the game as text."}function Oe(n,t){let e=t.toLowerCase().match(/[\p{L}\d]+/gu)?.slice(0,8).join("-")??"game",s=URL.createObjectURL(new Blob([n],{type:"text/plain;charset=utf-8"}));h("a","",{href:s,download:`${e}.sol`}).click(),URL.revokeObjectURL(s)}function Ht(n,t,e){let s=h("input","",{type:"file",hidden:""});s.onchange=()=>{let r=s.files?.[0];if(s.value="",!r)return;if(r.size>ke)return e(`${r.name} is too big to open here: the most is 6 MB.`);let a=new FileReader;a.onload=()=>t.send({do:"open",value:String(a.result).split("base64,")[1]??""}),a.onerror=()=>e(`${r.name} could not be read: ${a.error?.message}`),a.readAsDataURL(r)};let i=v("link","Open",()=>s.click());return{element:h("span","files",{role:"group","aria-label":"Game record"},v("link","Copy",()=>Me(n.get("_record")).then(e)),v("link","Download",()=>Oe(n.get("_record"),JSON.parse(n.get("_frame")).title)),i,s),open:i}}var j=class{#t=h("span","files");#e;#s;constructor(t,e,s){this.#s=t,this.#e=s,this.element=h("div","footer",{},this.#t,e,s.element)}show({links:t,files:e}){E(this.#t,t,this.#s,"link"),this.element.hidden=!e&&!t.length,this.#e.element.hidden=!e,this.#e.open.hidden=e!=="open"}};var Se=[["Tab","Go to the table, the panel and the bar"],["\u2190 \u2192 \u2191 \u2193","On the table: choose a pile, or a card in it"],["Enter, Space","Pick up, or put down"],["Esc","Put the card back"]],G=class{element=h("div","help",{role:"dialog","aria-label":"How to play",tabindex:"0",hidden:""});button=v("round","?",()=>this.toggle());#t;#e;constructor(t,e){this.#t=t,this.#e=e,this.button.ariaLabel=this.button.title="Controls and keys"}toggle(){let{element:t}=this;if(t.hidden=!t.hidden,t.hidden)return this.#e();let e=this.#t(),s=lt(e).map(({key:a="",label:l})=>[ut(a),l]),i=[...Se,...e.guide.keys,...s];e.mode==="replay"&&i.push(["PgUp, PgDn","Back and next, from the table too"]);let o=i.map(([a,l])=>h("div","",{},h("dt","",{},a),h("dd","",{},l))),r=v("button","Close",()=>this.toggle());t.replaceChildren(h("p","",{},e.guide.pointer),h("dl","",{},...o),r),t.focus({preventScroll:!0})}};var Ae=4e3,q=class{element=h("div","notices",{role:"alert"});voice=h("div","unseen",{role:"log","aria-live":"polite"});#t={kernel:h("p"),storage:h("p"),unsaved:h("p"),passing:h("p")};#e=0;constructor(){for(let t of Object.values(this.#t))t.hidden=!0,this.element.append(t)}show(t,e){x(this.#t[t],e,()=>[e]),!(t!=="passing"||!e)&&(this.close(),this.#e=setTimeout(()=>this.show(t,""),Ae))}announce(t){this.voice.append(h("p","",{},_(t))),this.voice.children.length>3&&this.voice.firstChild?.remove()}close(){clearTimeout(this.#e)}};function Ft(n,t,e){let s=(i,o)=>v("step","",()=>e("steps",o));I(n,t?.items??[],(i,o)=>`step${o}`,s,(i,o,r)=>{i.textContent=o?"\u2713":String(r+1),i.ariaLabel=`Step ${r+1}${o?", done":""}`,i.ariaCurrent=r===t?.index?"step":null,i.classList.toggle("sw-done",o)})}function Wt(n,t,e){let s=A(n),i,o=([r])=>v("move","",()=>e("moves",r));I(n,t?.items??[],([r])=>`move${r}`,o,(r,[a,l,c,p])=>{let f=p>>1,u=h("small","",{},l>0?`${p&1?"or ":""}${l}. `:"");x(r,[l,c,p],()=>[u,...$(c)]),r.ariaLabel=`${f?"Variation, ":""}${l>0?`move ${l}, `:""}${_(c)}`,r.dataset.level=String(Math.min(f,2)),r.ariaCurrent=a===t?.index?"true":null,r.tabIndex=a===t?.index?0:-1,a===t?.index&&(i=r)}),i&&(s&&i.focus({preventScroll:!0}),yt(n,i,n.clientHeight/4))}var U=class{#t=h("input","",{type:"range",min:"0","aria-label":"Move"});#e=h("div","strip",{role:"img"});#s=h("div","legend",{"aria-hidden":"true"});element=h("div","timeline",{},this.#s,this.#e,this.#t);constructor(t){this.#t.oninput=()=>t("slider",this.#t.valueAsNumber)}show({pickers:{slider:t},strip:e},s){this.element.hidden=!t,t&&(this.#t.max=String(t.count-1),s||(this.#t.value=String(t.index)),this.#e.ariaLabel=this.#e.title=e?.words??"",x(this.#e,e?.cells,i=>(i.match(/(.)\1*/g)??[]).map(o=>h("span",o[0],{style:`flex:${o.length}`}))),x(this.#s,!!e,()=>["winnable","lost","unknown"].flatMap(i=>[h("span",i[0]),i])))}};var wt=6;function $e({title:n,head:t,rows:e,summary:s}){let i=t.map((o,r)=>{let a=e.map(l=>r?h("td","",{},l[r]):h("th","",{scope:"col"},l[0]));return h("tr","",{},h("th","",{scope:"row"},o),...a)});return[h("table","",{"aria-label":n},...i),h("p","",{},s)]}var K=class{#t=h("div","title");#e=h("div","subtitle");#s=h("div","steps",{role:"group","aria-label":"Steps"});#i=h("div","text");#o=h("div","note");#n=h("progress","",{"aria-label":"Progress"});#r=h("div","offers");#a=h("div","tally");#l=h("div","log");#c=h("div","unseen");#h=h("div","words",{tabindex:"0",role:"group","aria-label":"Messages"});#p=h("div","moves",{role:"group","aria-label":"Moves"});#f=h("div","tools");#u=h("div","switches");#d;#w;constructor(t,e,s){this.#w=t,this.#d=new U(t),this.#h.append(this.#i,this.#o,this.#n,this.#r,this.#a,this.#l,this.#c);let i=h("div","heading",{},h("div","",{},this.#t,this.#e),e),o=h("div","settings",{},this.#f,this.#u,s),r=[i,this.#s,this.#h,this.#p,this.#d.element,o];this.element=h("div","panel",{},...r),this.element.onresize=()=>this.#m()}show(t,e){let s=this.#w,[i,o]=[this.#i.firstChild,this.#o.firstChild];x(this.#t,t.title,a=>[a]),x(this.#e,t.subtitle,$),x(this.#i,t.text,ft),x(this.#o,t.note,ft),x(this.#a,t.tally,$e),x(this.#l,t.mode==="play"&&t.log,a=>$(String(a))),x(this.#c,t.pointed,$),this.#o.dataset.tone=t.tone,this.#n.hidden=t.progress===null,t.progress?this.#n.value=t.progress:this.#n.removeAttribute("value"),E(this.#r,t.offers,s),E(this.#f,t.tools,s),e||Nt(this.#u,t.switches,s),Ft(this.#s,t.pickers.steps,s),Wt(this.#p,t.pickers.moves,s),this.#d.show(t,e),(t.note&&o!==this.#o.firstChild||i!==this.#i.firstChild)&&this.#m()}#m(){let t=this.#o.hidden?this.#i:this.#o;if(this.element.scrollTop=0,t.hidden)return;let e=!this.#r.hidden&&t===this.#i&&t.lastElementChild||t,[s,i,o]=[this.element,e,t].map(a=>a.getBoundingClientRect()),r=o.bottom+this.#r.offsetHeight+(this.#r.hidden?wt:3*wt);this.element.scrollTop=Math.min(i.top-s.top-wt,r-s.bottom)}};var Ee=n=>new Date(n).toLocaleString("en",{month:"short",day:"numeric",hour:"numeric",minute:"2-digit"}),J=class{element=h("div","sheet",{role:"dialog",tabindex:"-1",hidden:""});#t;#e;constructor(t,e){this.#t=t,this.#e=e}show(t,e){if(!t&&!this.element.hidden)for(let s of this.#e)s.animate({pointerEvents:["none","none"]},pt);x(this.element,t,({title:s,text:i,rows:o,close:r})=>{this.element.ariaLabel=s;let a=h("div","heading",{},h("div","title",{},s),this.#i([r])),l=h("ul","rows",{},...o.map(c=>this.#s(c)));return[a,h("p","subtitle",{},i),...o.length?[l]:[]]});for(let s of this.#e)s.inert!==!!t&&(s.inert=!!t);t&&e&&!A(this.element)&&this.element.focus({preventScroll:!0})}#s({title:t,detail:e,when:s,buttons:i}){let o=s?`${e} \xB7 ${Ee(s)}`:e,r=this.#i(i);r.role="group",r.ariaLabel=`${t}, ${o}`;let a=h("div","",{},h("strong","",{},t),h("div","subtitle",{},o));return h("li","",{},a,r)}#i(t){let e=h("div","offers");return E(e,t,this.#t),e}};function jt(){let n="This board has lost touch with Python.";if(document.querySelector("body[data-voila], marimo-filename"))return{waiting:"Waiting for Python. If the board does not carry on soon, reload this page.",gone:`${n} Reload this page to carry on.`};let t=document.body.dataset.jpThemeName?"choose Run \u25B8 Run All Cells":"run all the cells";return{waiting:`Waiting for Python. If a cell is running, the board carries on when it ends. If the kernel was restarted, ${t}.`,gone:`${n} To carry on, ${t}.`}}var Y=class{#t=Math.random().toString(36).slice(2,12);#e=0;#s=0;#i=[];#o=0;#n=!1;answered=!1;#r;#a;#l;constructor(t,e,s){this.#l=s,this.#r=t,this.#a=e}get waiting(){return this.#i.length>0}get overdue(){return this.#n}awaits(t,e){return this.#i.some(s=>s.do===t&&(!e||"id"in s&&s.id===e))}tell(t){this.#c(t)}send(t){if(this.#n&&this.#i.some(s=>s.do!=="hello")){for(let s of this.#i)this.#c(s);return!1}let e={...t,client:this.#t,n:++this.#e,position_serial:this.#s};return this.#c(e)?(this.#i.push(e),this.#h(),this.#l(),!0):!1}receive(t){this.#s=t.position_serial;let e=t.answered[this.#t]??0;this.answered||=e>0,!(this.waiting&&this.#i[0].n>e)&&(this.#i=this.#i.filter(s=>s.n>e),this.close(),this.#n=!1,this.#a(""),this.#h())}close(){clearTimeout(this.#o),this.#o=0}#c(t){try{return this.#r.send(t),!0}catch{return this.close(),this.#a(jt().gone),!1}}#h(){!this.waiting||this.#o||(this.#o=setTimeout(()=>{this.#n=!0,this.#a(jt().waiting)},1500))}};var Q=class{#t=0;#e;constructor(t){this.#e=t}start({tick:t}){t===null||this.#t||this.#e.awaits("tick")||(this.#t=setTimeout(()=>{this.#t=0,this.#e.send({do:"tick"})},t))}close(){clearTimeout(this.#t),this.#t=0}};var V=class{element=h("div","counter");reset=v("link","",()=>this.#o());#t="";#e=!1;#s;constructor(t,e){this.#s=t,this.reset.onblur=()=>this.#n(!1),this.reset.onpointerleave=i=>i.pointerType==="mouse"&&this.#n(!1),this.reset.onkeyup=i=>i.key==="Escape"&&this.#n(!1),this.#n(!1),window.addEventListener("storage",()=>this.#i(),{signal:e});let s=i=>{i.detail.some(r=>r.startsWith(this.#t))&&this.#i()};window.addEventListener("solitaire-storage",s,{signal:e})}show(t){this.element.hidden=this.reset.hidden=!t,t!==this.#t&&(this.#t=t,this.#i())}#i(){if(!this.#t)return;let e=Object.keys(this.#s.read([this.#t])).map(a=>a.slice(this.#t.length).split("/")),[s,i]=["won","helped"].map(a=>e.filter(([l])=>l===a).length),o=new Set(e.map(([,a])=>a)).size,r=o?` (${Math.round(100*s/o)}%)`:"";this.element.textContent=`Won ${s} of ${o}${r}${i?`, ${i} with the solver's help`:""}`}#o(){this.#e&&this.#s.forget(this.#t),this.#n(!this.#e)}#n(t){this.#e=t,this.reset.textContent=t?"Really reset?":"Reset counter"}};var X=class{#t="";#e=!1;#s=0;#i=0;#o;#n;#r;constructor(t,e,s){this.#o=t,this.#n=e,this.#r=s}follow(t){this.#e||=this.#n.answered,this.#e&&this.#a(JSON.parse(this.#r.get("_changes")));let e=JSON.stringify([t.keys_to_read,t.read_serial]);e!==this.#t&&this.#n.send({do:"hello",value:this.#o.read(t.keys_to_read)})&&(this.#t=e)}close(){clearTimeout(this.#i)}#a(t){let e=t.filter(([s])=>s>this.#s);!e.length||!this.#o.apply(e)||(this.#s=e[e.length-1][0],this.close(),this.#i=setTimeout(()=>this.#n.tell({stored:this.#s}),100))}};var z="solitaire-widget/",Ie="This browser's storage is full, so games and progress are not being saved. You can play on.",Le="This browser blocks storage, so games and progress are not being saved. You can play on.",Z=class{#t;#e;constructor(t,e){this.#t=t?`${z}user/${encodeURIComponent(t)}/`:z,this.#e=e,t&&this.#o(()=>this.#i())}read(t){let e={};return this.#o(()=>{let s=Object.keys(localStorage);for(let i of t){let o=this.#s(i);for(let r of s)r.startsWith(o)&&(e[i+r.slice(o.length)]=localStorage[r])}}),e}apply(t){let e=this.#o(()=>{for(let[,s,i,o]of t)i===null||o&&localStorage.getItem(this.#s(o))!==null||localStorage.setItem(this.#s(s),i);for(let[,s,i]of t)i===null&&localStorage.removeItem(this.#s(s))});return e&&this.#e(""),window.dispatchEvent(new CustomEvent("solitaire-storage",{detail:t.map(([,s])=>s)})),e}write(t,e){this.apply([[0,t,e,""]])}forget(t){this.apply(Object.keys(this.read([t])).map(e=>[0,e,null,""]))}#s(t){return this.#t+t.replace("{page}",()=>location.pathname)}#i(){if(localStorage.getItem(this.#t)===null){for(let t of Object.keys(localStorage)){if(!t.startsWith(z)||t.startsWith(`${z}user/`))continue;let e=this.#t+t.slice(z.length);localStorage.getItem(e)===null&&localStorage.setItem(e,localStorage[t])}localStorage.setItem(this.#t,"")}}#o(t){try{return t(),!0}catch(e){return this.#e(e instanceof DOMException&&e.name==="QuotaExceededError"?Ie:Le),!1}}};var Gt=`.sw-board {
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
`;var qt=`/* Buttons. */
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
`;var Ut=`.sw-help {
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
`;var Kt=`/* A replay's moves. */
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
`;var Jt=`/* Narrow: the panel is below the table, and short. */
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
`;var Yt=`/* The panel. When it is crowded the words keep their room, and what is below them scrolls away. */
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
`;var Qt=`/* A list over the board. */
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
`;var Vt=`/* The table. */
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
  /* Keeps the layers of overlapping piles under all else. */
  isolation: isolate;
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
`;var Xt=[Gt,Vt,Yt,qt,Kt,Ut,Qt,Jt].join("");var tt=class{picked;#t;#e;#s;constructor(t,e,s,i){this.frame=t,this.#t=e,this.#e=s,this.#s=i}get targets(){return this.picked?this.targetsOf(this.picked):[]}targetsOf(t){return this.frame.targets[M(t)]??[]}follow(t){let{picked:e}=this,s=t.piles.find(({id:o})=>o===e?.pile.id),i=e&&s&&t.deal_serial===this.frame.deal_serial&&{pile:s,index:e.index};this.frame=t,this.picked=i&&M(i)===M(e)&&this.mayPick(i)?i:void 0}mayPick({pile:t,index:e}){return!this.frame.pointing&&H(t.cards[e])}pick(t){t!==this.picked&&(this.picked=t,this.#s())}tap(t){let{pile:e,index:s}=t,{picked:i}=this,o=s===L(e).index,r=e.tap!=="pick",a=M(t)&&!o&&!e.whole&&!this.mayPick(t);i&&i.pile.id!==e.id&&!a&&!(r&&o)?this.drop(i,e.id):r||!this.mayPick(t)?(this.pick(),this.#t({do:"tap",pile:e.id,card:M(t)})):i?.index===s?this.putBack():(this.pick(t),this.#i(t))}drop(t,e){return this.pick(),this.#t({do:"drop",pile:e,card:M(t)})}putBack(){this.picked&&this.#e("Put back."),this.pick()}#i(t){let e=t.pile.cards.length-t.index-1,i=this.frame.piles.filter(({id:o})=>this.targets.includes(o)).map(({phrase:o})=>o).join(" or ");this.#e(`Picked up ${W(M(t))}${e?` and ${e} more`:""}.${i&&` It can go to ${i}.`}`)}};function Zt(n){return[...n].sort((t,e)=>t.y-e.y||t.x-e.x)}function mt(n,{x:t,y:e}){let s=i=>Math.abs(i.x-t)+2*Math.abs(i.y-e);return[...n].sort((i,o)=>s(i)-s(o))[0]}function gt(n,[t,e,s,i],[o,r],a,l=0){let c=[t-o,e-r,s-t,i-e].map(p=>p*a);k(n,"style",`left:${c[0]}px;top:${c[1]}px;width:${c[2]}px;height:${c[3]}px;z-index:${l}`)}var et=class{element=h("div","piles",{role:"toolbar","aria-label":"Card table. Press question mark for the keys."});#t="";#e={x:0,y:0};#s=0;#i={scale:1,left:0};#o;#n;constructor(t,e){this.#o=t,this.#n=e}get cursor(){let{piles:t}=this.#o.frame,{pile:e,index:s}=L(t.find(({id:i})=>i===this.#t)??(this.#t?mt(t,this.#e):t[0]));return{pile:e,index:e.cards[s-this.#s]?s-this.#s:s}}show(t,e){this.#i=t,e&&(this.#s=0);let{cursor:s}=this;this.#e=s.pile;let{scale:i,left:o}=t,r=({id:a})=>{let l=h("button","pile",{type:"button"},h("span","grip"),h("span","cursor"));return l.onfocus=()=>this.#t===a||this.#a(a,0),l.onclick=c=>c.detail||c.pointerType||this.#l(a),l};I(this.element,this.#o.frame.piles,({id:a})=>a,r,(a,l)=>{let c=T({pile:l,index:-1}),p=l.cards.findIndex(H);gt(a,c,[-o/i,0],i,l.layer),gt(a.children[0],p<0?[0,0,0,0]:T({pile:l,index:p}),c,i),gt(a.children[1],T(l===s.pile?s:L(l)),c,i),k(a,"aria-label",_(l.words)),k(a,"tabindex",l===s.pile?"0":"-1")})}focus(t=this.cursor.pile){this.#a(t.id,0),this.element.children[this.#o.frame.piles.indexOf(t)].focus({preventScroll:!0})}key(t,e){let s=this.#o,{piles:i,guide:o}=s.frame,r=i.find(a=>a.key===t);if(r){if(e&&r.tap!=="repeat")return!0;this.focus(r),this.#l(r.id)}else if(t===o.send_key){let a=s.picked??this.cursor;!e&&M(a)&&!s.frame.pointing&&s.drop(a,null)}else if(t==="escape"&&s.picked)s.putBack();else return A(this.element)&&this.#r(t);return!0}#r(t){let e=Zt(this.#o.frame.piles),{pile:s,index:i}=this.cursor,o=e.indexOf(s),r={arrowleft:o-1,arrowright:(o+1)%e.length,home:0,end:-1}[t],a={arrowup:1,arrowdown:-1}[t];if(r!==void 0&&this.focus(e.at(r)),!a)return r!==void 0;let l=s.cards[i-a];if(l?.[1]&&(l[2]!==s.cards[i][2]||l[3]!==s.cards[i][3]))this.#a(s.id,this.#s+a),this.#n(W(l[1]));else{let p=e.filter(({y:f})=>(s.y-f)*a>0);this.focus(mt(p,s))}return!0}#a(t,e){[this.#t,this.#s]=[t,e],this.show(this.#i,!1)}#l(t){this.#t!==t&&this.#a(t,0);let e=this.#o,{picked:s}=e;if(s&&s.index===L(s.pile).index){let{pile:i}=s,o=i.cards.findLastIndex((r,a)=>e.targetsOf({pile:i,index:a}).includes(t));o>=0&&e.pick({pile:i,index:o})}e.tap(this.cursor)}};function te(n){let[t,e]=n.size,s=n.piles.flatMap(r=>r.cards.map(([,a])=>a)),i=s.map((r,a)=>({code:s[a*15%s.length],sideways:(Math.random()-.5)*t*1.5,peak:(.65+Math.random()*.4)*e,spin:(Math.random()-.5)*12})),o=performance.now();return(r,a)=>(i.forEach(({code:l,sideways:c,peak:p,spin:f},u)=>{let d=(a-o-u*32)/1900;d<=0||d>=1||(r.pen.globalAlpha=Math.min(1,10*d,10*(1-d)),r.tumbling(l,t/2+c*d,e+60-p*4*d*(1-d),f*d,.75))}),r.pen.globalAlpha=1,a<o+i.length*32+1900)}var ee=n=>Math.max(0,Math.min(1,n)),st=class{cards=new Map;#t=[];#e=[];#s;#i=new Set;get busy(){return!!(this.#s||this.#e.length)}headFor(t,e){let s=JSON.stringify(this.#t);if(this.#t=t.piles.flatMap(r=>r.cards.map(([a,l,c,p],f)=>[a,l,c,p,(r.layer??0)+f])),!e.length&&s===JSON.stringify(this.#t))return;let i=e.length+this.#e.length+1,o=i<=6?220:Math.max(60,1320/i);for(let r of this.#e)r.time=Math.min(r.time,o);this.#e.push(...[...e,this.#t].map(r=>({points:r,time:o,stagger:0})))}deal(t){let{x:e,y:s}=t.piles[0];this.snap();for(let i of this.cards.values())Object.assign(i,{code:"",x:e,y:s});this.#e=[...t.waypoints,this.#t].map((i,o)=>({points:[...i].sort((r,a)=>r[4]-a[4]||r[2]-a[2]),time:220,stagger:o?0:14}))}snap(){this.#e=[],this.#s=void 0;for(let t of this.#t)this.#i.has(t[0])||this.#r(t)}hold(t,e,s){t.forEach(([i,o,r,a],l)=>{this.#i.add(i),this.cards.set(i,{code:o,x:r+e,y:a+s,z:2*1e6+l,width:1,moving:!0})})}release(){this.#i.size&&(this.#i.clear(),this.#e.push({points:this.#t,time:220,stagger:0}))}advance(t){for(;this.busy;){this.#s??=this.#o(t-12);let{start:e,leg:s,flights:i}=this.#s;if(i.forEach(([o,r],a)=>{this.#n(o,r,ee((t-e-a*s.stagger)/s.time))}),i.length&&t<e+s.time+i.length*s.stagger)return;this.#s=void 0}}#o(t){let e=this.#e.shift(),s=[];for(let i of e.points){let[o,r,a,l]=i,c=this.cards.get(o);this.#i.has(o)||(c&&(c.code!==r||c.x!==a||c.y!==l)?s.push([c,i]):this.#r(i))}return{start:t,leg:e,flights:s}}#n(t,e,s){let[i,o,r,a,l]=e;if(s===0||this.#i.has(i))return;if(s===1)return this.#r(e);let c=1-(1-s)**3,p=t.z>=1e6||Math.hypot(r-t.x,a-t.y)>100,f=t.code===o?1:p?s:ee((s-.25)/.75);this.cards.set(i,{code:f<.5?t.code:o,x:t.x+(r-t.x)*c,y:t.y+(a-t.y)*c,z:p?1e6+l:l,width:Math.abs(Math.cos(Math.PI*f)),moving:!0})}#r([t,e,s,i,o]){this.cards.set(t,{code:e,x:s,y:i,z:o,width:1,moving:!1})}};var se="#ffc933",Fe="#7df0ff",We="#ff7a66",it=class{#t;#e=new R(1);#s=0;#i=15;constructor(t){this.#t=t,this.pen=ct(t)}resize(t,e,{scale:s,left:i}){let o=window.devicePixelRatio,[r,a]=[Math.round(t*o),Math.round(e*o)];(this.#t.width!==r||this.#t.height!==a)&&(Object.assign(this.#t,{width:r,height:a}),Object.assign(this.#t.style,{width:`${r/o}px`,height:`${a/o}px`})),this.#e.scale!==s*o&&(this.#e=new R(s*o)),this.#s=i*o,this.#i=Math.max(16,Math.min(26,10/s))}paint(t,e,{atRest:s,picked:i,targets:o}){let{pen:r}=this;r.resetTransform(),r.clearRect(0,0,this.#t.width,this.#t.height);for(let{placeholder:d,caption:w,x:m,y:b}of t.piles)d!==null&&this.#n(this.#e.place(d),m,b,1),w&&this.#n(this.#e.caption(w,this.#i),m-12,b+138,1);let a=t.piles.flatMap(d=>d.cards),[l,c]=[Tt,Mt].map(d=>new Set(a.filter(d).map(([w])=>w))),p=[...e].sort(([,d],[,w])=>d.z-w.z),f=new Map(p.filter(([,d])=>!d.moving).map(([d,{x:w,y:m}])=>[`${w},${m}`,d])),u=d=>{for(let[w,{code:m,x:b,y:S,z:D,width:B,moving:N}]of p){if(D>=1e6!==d||!N&&f.get(`${b},${S}`)!==w||(this.#n(this.#e.card(m),b,S,B),N))continue;let y=[b+2,S+2,b+100-2,S+138-2];l.has(w)&&this.#r(y,"#24478f",0,.25),c.has(w)&&m&&this.#r(y,"#10281c",0,.26)}};if(u(!1),s)for(let d of t.highlights)this.#r(d,t.tone==="bad"?We:se,5,.16);for(let d of t.piles)o.includes(d.id)&&this.#r(T(L(d)),Fe,6,.2);if(i&&this.#r(i,"#2f7bff",6,.16),s)for(let[d,w]of t.arrows)this.#a(d,w);u(!0)}tumbling(t,e,s,i,o){let r=this.#e.card(t);this.#o(),this.pen.translate(e,s),this.pen.rotate(i),this.pen.scale(o/this.#e.scale,o/this.#e.scale),this.pen.drawImage(r,-r.width/2,-r.height/2)}#o(){let{scale:t}=this.#e;this.pen.setTransform(t,0,0,t,this.#s,0),this.pen.beginPath()}#n(t,e,s,i){let{scale:o,margin:r}=this.#e,a=Math.round(this.#s+e*o)-r+t.width*(1-i)/2;this.pen.resetTransform(),this.pen.drawImage(t,a,Math.round(s*o)-r,t.width*i,t.height)}#r([t,e,s,i],o,r,a){let{pen:l}=this;this.#o(),l.roundRect(t-2,e-2,s-t+4,i-e+4,9),Object.assign(l,{fillStyle:o,strokeStyle:o,lineWidth:r,globalAlpha:a}),l.fill(),l.globalAlpha=1,r&&l.stroke()}#a(t,e){let{pen:s}=this,[i,o]=[(t[0]+t[2])/2,(t[1]+t[3])/2],[r,a]=[(e[0]+e[2])/2-i,(e[1]+e[3])/2-o],l=Math.max(Math.hypot(r,a)-10,30);this.#o(),s.translate(i,o),s.rotate(Math.atan2(a,r));let c=new Path2D(`M0 4L${l-28} 7l-3 12L${l} 0l-31-19 3 12L0-4Z`);Object.assign(s,{fillStyle:se,strokeStyle:"#5c4200",lineWidth:2,lineJoin:"round",globalAlpha:.92}),s.fill(c),s.stroke(c),s.globalAlpha=1}};var ie=matchMedia("(prefers-reduced-motion: reduce)"),ot=class{element=h("div","table");motion=new st;dragging=!1;#t=h("canvas","",{"aria-hidden":"true"});#e=new it(this.#t);#s=[0,0];#i;#o=0;#n=!1;#r;#a;#l;#c;constructor(t,e,s,i){this.#a=t,this.#l=e,this.#c=i,this.#i=ht(t,0,0),this.hand=new tt(t,o=>e.send(o),s,()=>this.repaint()),this.piles=new et(this.hand,s),this.element.append(this.#t,this.piles.element)}get scale(){return this.#i.scale}unitsOf({clientX:t,clientY:e}){let{left:s,top:i}=this.element.getBoundingClientRect();return[(t-s-this.#i.left)/this.scale,(e-i)/this.scale]}show(t){let e=this.#a,s=t.position_serial!==e.position_serial,i=t.deal_serial!==e.deal_serial,o=this.#h(t,s);this.motion.headFor(o,t.position_serial===e.position_serial+1?o.waypoints:[]),i&&this.motion.release(),i&&t.mode==="play"?this.motion.deal(o):i&&this.motion.snap(),s&&(this.#r=void 0,this.#n=!!t.banner&&!i&&t.mode!=="replay"),this.settle()}resize(){let t=!this.#s[0];this.#s=[this.element.clientWidth,this.element.clientHeight];let e=this.#h(this.#a,!1);this.motion.headFor(e,[]),this.motion.snap(),t&&e.mode==="play"&&e.position_serial===1&&this.motion.deal(e),this.repaint()}settle(){!this.dragging&&!this.#l.awaits("drop")&&this.motion.release(),this.repaint()}hurry(){this.#r=void 0,this.motion.snap(),this.repaint()}repaint(){this.#o||=requestAnimationFrame(t=>this.#p(t))}close(){cancelAnimationFrame(this.#o)}#h(t,e){let[s,i]=this.#s;return this.#a=t,this.#i=ht(t,s,i),this.#e.resize(s,i,this.#i),this.hand.follow(this.#i.frame),this.piles.show(this.#i,e),this.#i.frame}#p(t){let{motion:e,hand:s}=this,{frame:i}=this.#i;this.#o=0,ie.matches&&e.snap(),e.advance(t);let o=!e.busy,r=s.picked&&!this.dragging?T(s.picked):void 0;this.#e.paint(i,e.cards,{atRest:o,picked:r,targets:s.targets}),o&&this.#n&&(this.#n=!1,this.#r=ie.matches?void 0:te(i)),this.#r?.(this.#e,t)===!1&&(this.#r=void 0),(!o||this.#r)&&this.repaint(),this.#c(i,o)}};function oe(n,t){let e=new AbortController,s=JSON.parse(n.get("_frame")),i=new q,o=new Y(n,g=>i.show("kernel",g),()=>y.setAttribute("data-state","waiting")),r=new Z(s.user,g=>i.show("storage",g)),a=new X(r,o,n),l=new Q(o),c=Et(o,r,()=>s),p=new ot(s,o,g=>i.announce(g),ne),f=new V(r,e.signal),u=Ht(n,o,g=>i.show("passing",g)),d=new G(()=>s,nt),w=new j(c,f.reset,u),m=new K(c,d.button,w.element),b=h("div","bar",{role:"group","aria-label":"Controls"}),S=h("div","banner",{hidden:""}),D=h("div","felt",{},f.element,p.element,S,i.element),B=new J(c,[D,m.element,b]),N=[D,m.element,b,d.element,B.element,i.voice],y=h("div","board",{role:"group",tabindex:"-1"},...N);t.append(h("style","",{},Xt),y);function nt(g){s.mode==="replay"?y.focus({preventScroll:!0}):p.piles.focus(g)}function ne(g,C){x(S,C&&g.banner,()=>[g.banner]),y.dataset.revision=String(g.revision),y.dataset.state=o.waiting?"waiting":C?"rest":"moving",C&&l.start(g)}function rt(){let g=s,C=A(y);s=JSON.parse(n.get("_frame")),o.receive(s),a.follow(s),i.show("unsaved",s.unsaved);let xt=s.position_serial!==g.position_serial;(xt||s.tick===null)&&l.close(),k(y,"data-mode",s.mode),k(y,"aria-label",`Solitaire: ${s.title}`),p.show(s),m.show(s,o.awaits("press")),E(b,s.bar,c),w.show(s),B.show(s.sheet,C),f.show(s.counter??""),C&&(!A(y)||g.sheet&&!s.sheet)&&nt(),C&&s.say_serial!==g.say_serial&&i.announce(s.say),xt&&t.getRootNode()instanceof ShadowRoot&&(n.set("_seen",s.position_serial),n.save_changes())}return vt(y,p,d,c),$t(p,g=>{p.element.classList.add("sw-touched"),nt(g?.pile)}),y.onkeyup=()=>p.element.classList.remove("sw-touched"),Lt(t,y,p.element,()=>p.resize(),e.signal),n.on("change:_frame",rt),rt(),()=>{n.off("change:_frame",rt),e.abort();for(let g of[o,l,a,p,i])g.close();t.replaceChildren()}}function je({model:n,el:t}){let e,s=()=>{!e&&n.get("_frame")&&(e=oe(n,t))};return n.on("change:_frame",s),s(),()=>{n.off("change:_frame",s),e?.()}}var Fi={render:je};export{Fi as default};
