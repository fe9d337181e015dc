-- today: 2025-09-08
CREATE TABLE _t AS SELECT i, DATE '2024-01-02'+num(i,'d',0,612)::INT cr, num(i,'l',6,110)::INT len, CASE WHEN cr+len>DATE '2025-09-05' OR rnd(i,'op')<.05 THEN 'Open' WHEN rnd(i,'w')<.38 THEN 'Won' ELSE 'Lost' END st, pick(i,'p',['Residential','Residential','Commercial','Agricultural']) pl, num(i,'k',35,120)/10*CASE WHEN pl='Residential' THEN 1 ELSE 5 END kw, pick(i,'b',['No','Yes']) bat, round(kw*num(i,'v',1150,1500)+if(bat='Yes',4200,0)) v, pick(i,'o',['Hannah Price','Omar Siddiqui','Leo Brandt','Carys Evans','Tom Achebe','Mina Sato']) ow, pick(i,'s',['Web form','Referral','Door knock','Trade show','Facebook']) src, if(st='Won',cr+len,NULL) wd, if(st='Lost',cr+len,NULL) ld, if(st='Lost',pick(i,'r',['Too expensive','Chose competitor','No response','Roof unsuitable','Finance declined']),NULL) why, if(st='Won',5,num(i,'g',1,5)) g, ['Qualified','Survey Booked','Survey Done','Proposal Sent','Contract Out'][g] sg, if(st='Won',100,if(st='Lost',0,[10,25,40,60,85][g])) pr, cr+num(i,'e',30,100)::INT ex, num(i,'a',1,14) act FROM range(1,1401) t(i);
CREATE TABLE deals AS SELECT i "Deal - ID", pick(i,'n',['Ashby','Moor Lane','Kingsway','Elm Grove','Highfield','Mill Road'])||' '||i||' PV' "Deal - Title", ow "Deal - Owner", pl "Deal - Pipeline", sg "Deal - Stage", st "Deal - Status", v "Deal - Value", 'GBP' "Deal - Currency of Value", pr "Deal - Probability", v*pr/100 "Deal - Weighted value", cr "Deal - Deal created", ex "Deal - Expected close date", wd "Deal - Won time", ld "Deal - Lost time", why "Deal - Lost reason", src "Deal - Source channel", kw "Deal - System size (kWp)", bat "Deal - Battery included", act "Deal - Total activities" FROM _t;
--? How many open deals do we have?
SELECT count(*) FROM _t WHERE st='Open'
--? value of deals won last month
SELECT sum(v) FROM _t WHERE wd BETWEEN '2025-08-01' AND '2025-08-31'
--? Lost deals by reason
SELECT count(*) FROM _t WHERE st='Lost' GROUP BY why
--? average commercial deal value
SELECT avg(v) FROM _t WHERE pl='Commercial' 
SELECT avg(v) FROM _t WHERE pl='Commercial' AND st='Won'
--? How many deals were created in July 2025?
SELECT count(*) FROM _t WHERE cr BETWEEN '2025-07-01' AND '2025-07-31'
--? open value by stage
SELECT sum(v) FROM _t WHERE st='Open' GROUP BY sg
--? How many has Omar won this year?
SELECT count(*) FROM _t WHERE ow='Omar Siddiqui' AND year(wd)=2025
--? how long does it take us to land a job?
SELECT avg(wd-cr) FROM _t
SELECT median(wd-cr) FROM _t
--? What's still in play, in pounds?
SELECT sum(v) FROM _t WHERE st='Open'
--? who's our best closer
/*first*/ SELECT ow FROM _t GROUP BY ow ORDER BY sum(v) FILTER(st='Won') DESC
/*first*/ SELECT ow FROM _t GROUP BY ow ORDER BY count(wd) DESC
/*first*/ SELECT ow FROM _t GROUP BY ow ORDER BY count(wd)/count(*) DESC
/*first*/ SELECT ow FROM _t GROUP BY ow ORDER BY count(wd)/(count(wd)+count(ld)) DESC
--? Why do people usually turn us down?
/*first*/ SELECT why FROM _t WHERE st='Lost' GROUP BY 1 ORDER BY count(*) DESC
--? how much capacity have we sold this year
SELECT sum(kw) FROM _t WHERE year(wd)=2025
--? win rate by source
SELECT count(wd)/count(*) FROM _t GROUP BY src
SELECT count(wd)/(count(wd)+count(ld)) FROM _t GROUP BY src
--? What share of won deals include a battery?
/*among*/ SELECT avg((bat='Yes')::INT) FROM _t WHERE st='Won'
--? price per kWp on won residential deals
SELECT sum(v)/sum(kw) FROM _t WHERE st='Won' AND pl='Residential'
SELECT avg(v/kw) FROM _t WHERE st='Won' AND pl='Residential'
--? won value by month this year
SELECT sum(v) FROM _t WHERE year(wd)=2025 GROUP BY month(wd)
--? Did we win more deals in Q2 than Q1 this year?
/*among*/ SELECT count(*) FROM _t WHERE year(wd)=2025 AND quarter(wd)<3 GROUP BY quarter(wd)
/*among*/ SELECT sum(if(quarter(wd)=2,1,-1)) FROM _t WHERE year(wd)=2025 AND quarter(wd)<3
--? Hannah vs Leo won value
/*among*/ SELECT sum(v) FROM _t WHERE st='Won' AND ow IN ('Hannah Price','Leo Brandt') GROUP BY ow
--? 5 biggest open deals
SELECT "Deal - Title" FROM deals WHERE "Deal - Status"='Open' ORDER BY "Deal - Value" DESC LIMIT 5
SELECT "Deal - ID" FROM deals WHERE "Deal - Status"='Open' ORDER BY "Deal - Value" DESC LIMIT 5
--? Which source brought in the fewest deals?
/*first*/ SELECT src FROM _t GROUP BY 1 ORDER BY count(*)
--? value of deals won last month >> and June?
SELECT sum(v) FROM _t WHERE month(wd)=6 AND year(wd)=2025
--? How many open deals do we have? >> split by owner
SELECT count(*) FROM _t WHERE st='Open' GROUP BY ow
--? Lost deals by reason >> just agricultural
SELECT count(*) FROM _t WHERE st='Lost' AND pl='Agricultural' GROUP BY why
--? Which competitor do we lose to most?
--? is Carys on quota this quarter
