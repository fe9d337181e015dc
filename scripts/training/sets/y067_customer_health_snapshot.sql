-- today: 2025-09-02
-- weight: 3
CREATE TABLE _t AS SELECT i, ['Acorn','Beacon','Cedar','Delta','Elder','Flint','Garnet','Hollow','Iris','Jade','Keel','Larch','Mesa','North','Opal','Pine','Quill','Ridge','Slate','Tide'][i%20+1]||' '||['Bank','Clinics','Freight','Hotels','Foods','Energy','Schools','Retail','Motors','Homes','Labs','Mutual','Studios','Farms','Air','Telecom'][i//20+1] nm, pick(i,'s',['SMB','Mid-Market','Enterprise']) sg, pick(i,'c',['Nadia Karim','Josh Bloom','Mei Lin','Tariq Hale','Erin Cobb']) csm, pick(i,'r',['AMER','EMEA','APAC']) rg, num(i,'l',10,60)*CASE sg WHEN 'SMB' THEN 1 WHEN 'Mid-Market' THEN 4 ELSE 15 END lic, lic*num(i,'p',280,420) arr, num(i,'h',22,99) h, if(h<45,'Red',if(h<70,'Yellow','Green')) col, (lic*(h/100)*(.75+.25*rnd(i,'u')))::INT us, DATE '2025-09-03'+num(i,'n',0,360)::INT rn, (rn-to_years(num(i,'y',1,5)::INT))::DATE sd, DATE '2025-08-31'-(rnd(i,'t')**2*160)::INT lt, if(rnd(i,'q')<.75,least(10,h//12+num(i,'w',1,4)),NULL) nps, (rnd(i,'k')**3*9)::INT tk, rnd(i,'a')<.55 au, if(h>65 AND rnd(i,'e')<.5,round(arr*.25,-2),0) ex FROM range(320) t(i);
CREATE TABLE account_health AS SELECT nm "Account Name", sg Segment, rg Region, csm CSM, arr "ARR (USD)", ex "Expansion Potential (USD)", lic "Seats Licensed", us "Seats Active (30d)", h "Health Score", col "Health Color", nps "Latest NPS Response", tk "Open Tickets", sd "Customer Since", rn "Renewal Date", lt "Last Touch Date", if(au,'Yes','No') "Auto-Renew" FROM _t;
--? What's our total ARR?
SELECT sum(arr) FROM _t
--? accounts per CSM
SELECT count(*) FROM _t GROUP BY csm
--? how many red accounts in EMEA
SELECT count(*) FROM _t WHERE col='Red' AND rg='EMEA'
--? Average health score by segment
SELECT avg(h) FROM _t GROUP BY sg
--? ARR renewing next month
SELECT sum(arr) FROM _t WHERE year(rn)=2025 AND month(rn)=10
--? When does Cedar Freight renew?
SELECT rn FROM _t WHERE nm='Cedar Freight'
--? open tickets for enterprise customers
SELECT sum(tk) FROM _t WHERE sg='Enterprise'
--? How much revenue is at risk?
SELECT sum(arr) FROM _t WHERE col='Red'
SELECT sum(arr) FROM _t WHERE col<>'Green'
--? how big is Mei's book
SELECT sum(arr) FROM _t WHERE csm='Mei Lin'
SELECT count(*) FROM _t WHERE csm='Mei Lin'
--? how many customers haven't we spoken to in over 90 days
SELECT count(*) FROM _t WHERE DATE '2025-09-02'-lt>90
--? How much could we upsell in APAC?
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(ex) FROM _t WHERE rg='APAC')
--? who looks after Opal Hotels
SELECT csm FROM _t WHERE nm='Opal Hotels'
--? seat utilization by segment
SELECT sum(us)/sum(lic) FROM _t GROUP BY sg
SELECT avg(us/lic) FROM _t GROUP BY sg
--? What percent of accounts auto-renew?
/*among*/ SELECT avg(au::INT) FROM _t
--? share of ARR that's green
/*among*/ SELECT sum(arr) FILTER(col='Green')/sum(arr) FROM _t
--? Are Josh's accounts healthier than Nadia's?
/*among*/ SELECT avg(h) FROM _t WHERE csm IN ('Josh Bloom','Nadia Karim') GROUP BY csm
--? number of renewals by month
SELECT count(*) FROM _t GROUP BY year(rn),month(rn)
--? average ARR, AMER vs EMEA
/*among*/ SELECT avg(arr) FROM _t WHERE rg<>'APAC' GROUP BY rg
--? Our 5 biggest customers
SELECT nm FROM _t ORDER BY arr DESC LIMIT 5
--? which CSM has the most open tickets
/*first*/ SELECT csm FROM _t GROUP BY 1 ORDER BY sum(tk) DESC
--? What's our total ARR? >> excluding SMB
SELECT sum(arr) FROM _t WHERE sg<>'SMB'
--? how many red accounts in EMEA >> and yellow?
SELECT count(*) FROM _t WHERE col='Yellow' AND rg='EMEA'
--? Our 5 biggest customers >> how much are they worth together
SELECT sum(arr) FROM (FROM _t ORDER BY arr DESC LIMIT 5)
--? How many customers churned last year?
--? how has the health score changed since January
