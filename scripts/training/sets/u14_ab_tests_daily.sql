-- today: 2025-05-05
CREATE TABLE _t AS SELECT e*10000+k*10+j i,['Sticky Add To Bag','One Page Checkout','Hero Video','Free Returns Banner','Size Guide Popup','Express Wallet','Search Autosuggest','Exit Offer'][e+1] ex,['Product','Checkout','Home','Product','Product','Checkout','Home','Basket'][e+1] pg,['Ines','Marcus','Tilly'][1+e%3] ow,DATE '2024-10-03'+(e*24+k)::INT d,strftime(d,'%Y%m')::INT m,['Control','Variant B'][1+j%2] va,['Mobile','Desktop'][1+j//2] dev,(num(i,'v',500,900)*if(j<2,1.8,1)*(.6+rnd(e,'z')))::INT u,(u*(1.15+rnd(i,'s')*.2))::INT s,(s*(.3+rnd(i,'b')*.15+if(j<2,.08,0)))::INT b,(u*(.08+rnd(i,'a')*.05))::INT a,(a*(.2+rnd(i,'c')*.1)*if(j%2=1,.9+rnd(e,'l')*.35,1)*if(j<2,1,1.3))::INT c,round(c*(55+rnd(i,'r')*30),2) r,round(1.4+rnd(i,'t')+if(e=2 AND j%2=1,1.5,0)+if(j<2,.6,0),2) lcp FROM range(8) x(e),range(42) y(k),range(4) z(j);
CREATE TABLE experiment_results AS SELECT d "Date",'EXP-'||(31+i//10000) "Experiment Key",ex "Experiment Name",pg "Page Type",ow "Owner",va "Variation",dev "Device",u "Visitors",s "Sessions",b "Bounces",a "Add to Carts",c "Conversions",round(100*c/u,2) "Conv. Rate (%)",r "Revenue ($)",lcp "Avg. LCP (s)" FROM _t ORDER BY d,i;
--? visitors by experiment
SELECT sum(u) FROM _t GROUP BY ex
--? Revenue last month
SELECT sum(r) FROM _t WHERE m=202504
--? How many conversions on mobile in January?
SELECT sum(c) FROM _t WHERE dev='Mobile' AND m=202501
--? how many experiments have we run
SELECT count(DISTINCT ex) FROM _t
--? add to carts for Size Guide Popup
SELECT sum(a) FROM _t WHERE ex='Size Guide Popup'
--? sessions by device this year
SELECT sum(s) FROM _t WHERE m>202500 GROUP BY dev
--? Who owns Exit Offer?
SELECT DISTINCT ow FROM _t WHERE ex='Exit Offer'
--? How slow is the site on phones?
SELECT avg(lcp) FROM _t WHERE dev='Mobile'
SELECT sum(lcp*s)/sum(s) FROM _t WHERE dev='Mobile'
--? AOV
SELECT sum(r)/sum(c) FROM _t
SELECT avg(r/c) FROM _t
--? how many people left straight away in March
SELECT sum(b) FROM _t WHERE m=202503
--? When did the Hero Video test kick off?
SELECT min(d) FROM _t WHERE ex='Hero Video'
--? how many orders did Tilly's tests get
SELECT sum(c) FROM _t WHERE ow='Tilly'
--? bounce rate by device
SELECT sum(b)/sum(s) FROM _t GROUP BY dev
SELECT avg(b/s) FROM _t GROUP BY dev
--? What's our overall conversion rate?
SELECT sum(c)/sum(u) FROM _t
SELECT avg(round(100*c/u,2)) FROM _t
SELECT sum(c)/sum(s) FROM _t
--? revenue per visitor on checkout pages
SELECT sum(r)/sum(u) FROM _t WHERE pg='Checkout'
--? Did Variant B convert better than control on Express Wallet?
/*among*/ SELECT sum(c)/sum(u) FROM _t WHERE ex='Express Wallet' GROUP BY va
/*among*/ SELECT avg(round(100*c/u,2)) FROM _t WHERE ex='Express Wallet' GROUP BY va
--? conversions by month
SELECT sum(c) FROM _t GROUP BY m
--? revenue February vs March
/*among*/ SELECT sum(r) FROM _t WHERE m IN (202502,202503) GROUP BY m
--? Which experiment has the highest conversion rate?
/*first*/ SELECT ex FROM _t GROUP BY 1 ORDER BY sum(c)/sum(u) DESC
/*first*/ SELECT ex FROM _t GROUP BY 1 ORDER BY avg(c/u) DESC
--? top 3 experiments by revenue
SELECT ex FROM _t GROUP BY 1 ORDER BY sum(r) DESC LIMIT 3
--? add to carts for Size Guide Popup >> by variation
SELECT sum(a) FROM _t WHERE ex='Size Guide Popup' GROUP BY va
--? How many conversions on mobile in January? >> desktop?
SELECT sum(c) FROM _t WHERE dev='Desktop' AND m=202501
--? Revenue last month >> control only
SELECT sum(r) FROM _t WHERE m=202504 AND va='Control'
--? conversion rate by browser
--? How many visitors were returning customers?
