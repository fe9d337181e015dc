-- today: 2024-12-03
-- weight: 3
CREATE TABLE _t AS SELECT i, DATE '2023-01-03'+num(i,'d',0,697)::INT d, pick(i,'t',['Flash Sale','New Arrivals','Back in Stock','Win-back','Loyalty Bonus']) ty, ty||' #'||(100+i) nm, pick(i,'s',['All Subscribers','VIP','Lapsed','New Joiners']) sg, pick(i,'f',['SMS','MMS']) f, pick(i,'o',['None','10% Off','Free Shipping','BOGO']) ofr, pick(i,'b',['Maya','Carlos','Jen']) who, num(i,'n',1500,9000)*if(sg='All Subscribers',4,1) n, (n*(.01+.04*rnd(i,'x')))::INT fl, n-fl dl, (dl*(.03+.07*rnd(i,'c'))*if(sg='VIP',1.6,1))::INT ck, (ck*(.02+.07*rnd(i,'r')))::INT o, round(o*(48+40*rnd(i,'v')),2) rev, round(n*if(f='SMS',.011,.028),2) cst, (dl*.009*rnd(i,'u'))::INT un FROM range(1,461) t(i);
CREATE TABLE campaign_performance AS SELECT nm MESSAGE_NAME, ty CAMPAIGN_TYPE, d SEND_DT, sg SEGMENT, f MSG_FORMAT, ofr OFFER, who CREATED_BY, n SENT, dl DELIVERED, fl FAILED, ck CLICKS, o ORDERS, rev ATTRIB_REVENUE, cst SEND_COST, un OPT_OUTS FROM _t;
--? Revenue last month
SELECT sum(rev) FROM _t WHERE d>='2024-11-01'
--? how many campaigns did we run this year
SELECT count(*) FROM _t WHERE year(d)=2024
--? clicks by segment
SELECT sum(ck) FROM _t GROUP BY sg
--? Orders from flash sales in 2023
SELECT sum(o) FROM _t WHERE ty='Flash Sale' AND year(d)=2023
--? average revenue per campaign for VIP
SELECT avg(rev) FROM _t WHERE sg='VIP'
--? opt outs October
SELECT sum(un) FROM _t WHERE year(d)=2024 AND month(d)=10
--? How many campaigns has Carlos created?
SELECT count(*) FROM _t WHERE who='Carlos'
--? what have we spent on texting this year?
SELECT COLUMNS(*)::DOUBLE FROM (SELECT sum(cst) FROM _t WHERE year(d)=2024)
--? How many people unsubscribed last month?
SELECT sum(un) FROM _t WHERE d>='2024-11-01'
--? how many texts didn't get through
SELECT sum(fl) FROM _t
--? ROAS by campaign type
SELECT sum(rev)/sum(cst) FROM _t GROUP BY ty
--? What did buy one get one free bring in?
SELECT sum(rev) FROM _t WHERE ofr='BOGO'
--? click rate by format
SELECT sum(ck)/sum(dl) FROM _t GROUP BY f
SELECT sum(ck)/sum(n) FROM _t GROUP BY f
--? What's our cost per order?
/*among*/ SELECT sum(cst)/sum(o) FROM _t
--? VIP share of revenue this year
/*among*/ SELECT sum(rev) FILTER(sg='VIP')/sum(rev) FROM _t WHERE year(d)=2024
--? revenue by quarter 2024
SELECT sum(rev) FROM _t WHERE year(d)=2024 GROUP BY quarter(d)
--? Did we get more orders this November than last November?
/*among*/ SELECT sum(o) FROM _t WHERE month(d)=11 GROUP BY year(d)
--? free shipping vs 10% off, average orders
/*among*/ SELECT avg(o) FROM _t WHERE ofr IN ('Free Shipping','10% Off') GROUP BY ofr
--? Top 5 messages by revenue
SELECT nm FROM _t ORDER BY rev DESC LIMIT 5
--? which segment has the highest opt out rate
/*first*/ SELECT sg FROM _t GROUP BY 1 ORDER BY sum(un)/sum(dl) DESC
--? Revenue last month >> and the month before
SELECT sum(rev) FROM _t WHERE year(d)=2024 AND month(d)=10
--? clicks by segment >> orders instead
SELECT sum(o) FROM _t GROUP BY sg
--? Top 5 messages by revenue >> MMS only
SELECT nm FROM _t WHERE f='MMS' ORDER BY rev DESC LIMIT 5
--? What's our email open rate?
--? revenue by state
