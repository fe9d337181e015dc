-- today: 2026-01-12
CREATE TABLE _l AS SELECT i,k,(num(i,'b',3,60)*50*(.6+rnd(i*20+k,'m')*.8)*if(k>10,1.35,1))::INT v FROM range(240) a(i),range(1,13) b(k);
CREATE TABLE _t AS SELECT i,['UK','France','Germany','Spain','Nordics'][1+i%5] mk,['Paid Search','Paid Social','Trade Shows','Influencers','Radio','Print','Email','PR'][1+(i//5)%8] ch,['Glow','PureKids','Barber & Co'][1+(i//40)%3] br,['Awareness','Acquisition'][1+i//120] ob,pick(i,'a',['In-house','Redwood Media','Pixel Forge','Halo Comms']) ag,pick(i,'o',['N. Farrell','J. Okoro','S. Lindqvist','M. Duarte']) ow,list(v ORDER BY k) l,sum(v)::INT t,round(t*(.85+rnd(i,'u')*.35),-2)::INT b,(t/num(i,'l',25,140))::INT ld FROM _l GROUP BY i;
CREATE TABLE marketing_spend_2025 AS SELECT 'MK-'||(100+i) "Line Ref",mk "Market",br "Brand",ch "Channel",ob "Objective",ag "Agency",ow "Budget Holder",l[1] "Jan-25",l[2] "Feb-25",l[3] "Mar-25",l[4] "Apr-25",l[5] "May-25",l[6] "Jun-25",l[7] "Jul-25",l[8] "Aug-25",l[9] "Sep-25",l[10] "Oct-25",l[11] "Nov-25",l[12] "Dec-25",t "FY Spend (€)",b "FY Budget (€)",ld "MQLs" FROM _t ORDER BY i;
--? Total spend for 2025
SELECT sum(t) FROM _t
--? spend by channel
SELECT sum(t) FROM _t GROUP BY ch
--? How much did we spend last month?
SELECT sum(l[12]) FROM _t
--? paid social spend in France in March
SELECT sum(l[3]) FROM _t WHERE ch='Paid Social' AND mk='France'
--? budget by brand
SELECT sum(b) FROM _t GROUP BY br
--? MQLs from trade shows
SELECT sum(ld) FROM _t WHERE ch='Trade Shows'
--? Q4 spend in Germany
SELECT sum(l[10]+l[11]+l[12]) FROM _t WHERE mk='Germany'
--? How much did we pay outside firms?
SELECT sum(t) FROM _t WHERE ag<>'In-house'
--? how many lines blew their allowance
SELECT count(*) FROM _t WHERE t>b
--? What's left in the pot?
/*among*/ SELECT sum(b-t) FROM _t
--? which country gives us the most prospects
/*first*/ SELECT mk FROM _t GROUP BY 1 ORDER BY sum(ld) DESC
--? what did content creators cost us
SELECT sum(t) FROM _t WHERE ch='Influencers'
--? cost per MQL by channel
SELECT sum(t)/sum(ld) FROM _t GROUP BY ch
--? What percent of budget did Spain use?
/*among*/ SELECT sum(t)/sum(b) FROM _t WHERE mk='Spain'
--? Glow's share of spend
/*among*/ SELECT sum(t) FILTER(br='Glow')/sum(t) FROM _t
--? spend month by month
SELECT sum(v) FROM _l GROUP BY k
SELECT sum(COLUMNS('-25')) FROM marketing_spend_2025
--? How much did spend go up from October to November?
/*among*/ SELECT sum(l[11]-l[10]) FROM _t
/*among*/ SELECT sum(l[11])/sum(l[10])-1 FROM _t
--? radio vs print spend
/*among*/ SELECT sum(t) FROM _t WHERE ch IN ('Radio','Print') GROUP BY ch
--? top 3 channels by MQLs
SELECT ch FROM _t GROUP BY 1 ORDER BY sum(ld) DESC LIMIT 3
--? Which budget holder spent the most in June?
/*first*/ SELECT ow FROM _t GROUP BY 1 ORDER BY sum(l[6]) DESC
--? paid social spend in France in March >> and April
SELECT sum(l[4]) FROM _t WHERE ch='Paid Social' AND mk='France'
--? spend by channel >> UK only
SELECT sum(t) FROM _t WHERE mk='UK' GROUP BY ch
--? How much did we spend last month? >> split by brand
SELECT sum(l[12]) FROM _t GROUP BY br
--? ROAS on paid search
--? What did we spend in 2024?
